import { AttachmentSchema } from "@turnwire/protocol";
import * as z from "zod";
import { ApiError } from "../../api-error.js";
import type { Core } from "../../core.js";
import type { Upload } from "../../threads/attachments.js";
import { readBytes, validate } from "../body.js";
import { type Route, route, THREAD } from "../route.js";

const DetailsSchema = AttachmentSchema.pick({ mediaType: true }).extend({
  filename: z.string().max(500).optional(),
});

export function attachmentRoutes({ attachments, limits }: Core): Route[] {
  return [
    route({
      method: "post",
      path: `${THREAD}/attachments`,
      summary: "Upload a file: the body itself, or a form with one file",
      upload: true,
      query: z.object({ filename: z.string().optional() }),
      status: 201,
      response: AttachmentSchema,
      async handle({ c, thread, query }) {
        const mediaType = c.req.header("content-type") ?? "application/octet-stream";
        const bytes = await readBytes(c.req.raw, limits, "attachmentBytes");
        const upload = /^multipart\/form-data/i.test(mediaType)
          ? await fileOfForm(bytes, mediaType)
          : { bytes, mediaType, filename: query.filename };
        if (upload.bytes.length === 0) throw new ApiError("invalid_request", "The file is empty.");
        return attachments.add(thread, { ...upload, ...validate(DetailsSchema, upload) });
      },
    }),
    route({
      method: "get",
      path: `${THREAD}/attachments/:attachmentId`,
      summary: "Download a file",
      produces: "application/octet-stream",
      async handle({ thread, param }) {
        const {
          bytes,
          mediaType,
          filename = "attachment",
        } = await attachments.read(thread, param("attachmentId"));
        const encodedName = Buffer.from(filename).toString("hex").replace(/../g, "%$&");
        // An uploaded page must never run on this origin.
        const headers = {
          "content-type": mediaType,
          "content-disposition": `attachment; filename*=UTF-8''${encodedName}`,
          "content-security-policy": "sandbox; default-src 'none'",
          "x-content-type-options": "nosniff",
        };
        return new Response(bytes, { headers });
      },
    }),
  ];
}

async function fileOfForm(body: Buffer, type: string): Promise<Upload> {
  const form = await new Response(body, { headers: { "content-type": type } })
    .formData()
    .catch(() => undefined);
  const [file, ...others] = [...(form?.values() ?? [])].filter((value) => typeof value !== "string");
  if (!file || others.length > 0)
    throw new ApiError("invalid_request", "The form must hold exactly one file.");
  return {
    bytes: new Uint8Array(await file.arrayBuffer()),
    mediaType: file.type || "application/octet-stream",
    filename: file.name,
  };
}
