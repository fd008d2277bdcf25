import type { Agent, Catalog } from "./catalog/catalog.js";
import { Validators } from "./catalog/validators.js";
import { AgentCatalog } from "./search/agent-catalog.js";
import type { Publications } from "./store/publications.js";

/** A publication, made ready to serve. */
export interface Edition {
  agents: Map<string, { agent: Agent; catalog: AgentCatalog }>;
  validators: Validators;
}

const KEPT = 4;

/** Caches the most recently used publications. They never change, so the cache cannot go stale. */
export class Editions {
  private readonly loaded = new Map<number, Edition>();
  private newest = 0;

  /** @param onNewest Called once for each catalog that is newer than all that were loaded before it. */
  constructor(
    private readonly publications: Publications,
    private readonly onNewest: (catalog: Catalog) => void,
  ) {}

  async latest(): Promise<Edition | undefined> {
    return this.get(await this.publications.latestVersion());
  }

  async get(version: number): Promise<Edition | undefined> {
    const edition = this.loaded.get(version) ?? (await this.load(version));
    if (!edition) return undefined;
    this.loaded.delete(version);
    this.loaded.set(version, edition);
    for (const stale of [...this.loaded.keys()].slice(0, -KEPT)) this.loaded.delete(stale);
    return edition;
  }

  private async load(version: number): Promise<Edition | undefined> {
    const publication = await this.publications.get(version);
    if (!publication) return undefined;
    if (version > this.newest) {
      this.newest = version;
      this.onNewest(publication.catalog);
    }
    const agents = publication.catalog.agents.map(
      (agent) => [agent.slug, { agent, catalog: new AgentCatalog(publication, agent) }] as const,
    );
    const validators = new Validators(new Map(Object.entries(publication.catalog.schemas ?? {})));
    // Another request may have loaded it meanwhile, and built its indexes.
    return this.loaded.get(version) ?? { agents: new Map(agents), validators };
  }
}
