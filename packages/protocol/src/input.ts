import * as z from "zod";
import { id, mediaType } from "./vocabulary.js";

export const TextInputSchema = z.object({
  type: z.literal("text"),
  id: z.string().optional(),
  text: z.string().min(1),
});

const data = z.string().regex(/^[A-Za-z0-9+/]+={0,2}$/, "must be base64");

const media = z.object({
  type: z.enum(["image", "file"]),
  id: z.string().optional(),
  mediaType,
  filename: z.string().optional(),
  url: id.optional(),
  data: data.optional(),
  attachmentId: id.optional(),
});

export const MediaInputSchema = z.union([
  media.extend({ url: id }),
  media.extend({ data }),
  media.extend({ attachmentId: id }),
]);

export const InputItemSchema = z.union([TextInputSchema, ...MediaInputSchema.options]);

export const AgentInputSchema = z.union([z.string().min(1), z.array(InputItemSchema).min(1)]);
