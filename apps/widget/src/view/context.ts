import { Component, type ComponentChildren, type ComponentType, createContext, h } from "preact";
import { useContext, useLayoutEffect, useReducer } from "preact/hooks";
import type { Translate } from "../labels.js";
import type { Chat } from "../state/chat.js";

interface Ui {
  chat: Chat;
  t: Translate;
}

// Every view is below the provider, so the default is never read.
export const UiContext = createContext<Ui>(undefined as never);

export const useUi = (): Ui => useContext(UiContext);

export function useRedraw(): () => void {
  const [, dispatch] = useReducer((count: number) => count + 1, 0);
  return () => dispatch(undefined);
}

/** Redraws the view when one of these keys is touched. */
export function useWatch(...keys: string[]): Ui {
  const ui = useUi();
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const stops = keys.map((key) => ui.chat.changes.listen(key, redraw));
    return () => {
      for (const stop of stops) stop();
    };
  }, [ui.chat, ...keys]);
  return ui;
}

/** A view that its parent redraws only for new props. */
export function memo<Props extends object>(view: (props: Props) => ComponentChildren): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return Object.entries(next).some(([key, value]) => Object(this.props)[key] !== value);
    }

    override render(): ComponentChildren {
      return h(view, this.props);
    }
  };
}
