import { HANDSHAKE_STATUSES, HANDSHAKE_TYPES } from "@turnwire/interactive";
import * as z from "zod";

export const HandshakeStatusSchema = z.enum(HANDSHAKE_STATUSES);

export const InteractiveHandshakeSchema = z.object({
  type: z.enum(HANDSHAKE_TYPES),
  status: HandshakeStatusSchema,
  reference: z.string().optional(),
});
