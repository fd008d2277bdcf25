const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

/** The origin of a URL whose page may be embedded: one on https, or on loopback. Nothing for any other. */
export function toEmbedOrigin(url: string): string | undefined {
  if (!URL.canParse(url)) return undefined;
  const { protocol, hostname, origin } = new URL(url);
  return protocol === "https:" || (protocol === "http:" && LOOPBACK.test(hostname)) ? origin : undefined;
}
