export { FINGERPRINT, VERSION } from "./fingerprint.generated.js";
export {
  HANDSHAKE_STATUSES,
  HANDSHAKE_TYPE,
  HANDSHAKE_TYPES,
  type HandshakeStatus,
  type InteractiveHandshake,
  parseInteractiveHandshake,
  reportOutcome,
} from "./handshake.js";
