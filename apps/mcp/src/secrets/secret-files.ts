/** Files that exist to hold secrets, in any folder. A star stands for any text. */
export const SECRET_FILES = [
  ".env",
  ".env.*",
  ".env-*",
  "*.env",
  ".envrc",
  ".dev.vars",
  ".netrc",
  "_netrc",
  ".npmrc",
  ".pypirc",
  ".pgpass",
  ".htpasswd",
  ".git-credentials",
  ".dockercfg",
  "*.pem",
  "*.key",
  "*.p8",
  "*.p12",
  "*.pfx",
  "*.ppk",
  "*.jks",
  "*.keystore",
  "*.kdbx",
  "*.tfvars",
  "*.tfvars.json",
  "*.tfstate",
  "*.tfstate.backup",
  "id_rsa",
  "id_dsa",
  "id_ecdsa",
  "id_ed25519",
  "kubeconfig",
  ".aws/credentials",
  ".docker/config.json",
  ".kube/config",
  "credentials.json",
  ".credentials.json",
  "client_secret*.json",
  "service-account*.json",
  "secrets.json",
  "secrets.yaml",
  "secrets.yml",
  "secrets.toml",
];

const SECRET = new RegExp(
  `(^|/)(${SECRET_FILES.map((glob) => glob.replaceAll(".", "\\.").replaceAll("*", "[^/]*")).join("|")})$`,
  "i",
);

/** A template is meant to be shared. Its values are masked like any others. */
const TEMPLATE = /\.(example|sample|template|dist)$/i;

export function isSecretFile(path: string): boolean {
  return SECRET.test(path) && !TEMPLATE.test(path);
}
