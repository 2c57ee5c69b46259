openapi: 3.1.0
info: {title: Schemas, version: "1"}
x-parts:
  - &folder {content: {application/json: {schema: {$ref: "#/components/schemas/Folder"}}}}
  - &folderReply {"200": {description: OK, <<: *folder}}
  - &folders {post: {requestBody: *folder, responses: *folderReply}}
  - &sticker {content: {application/json: {schema: {$ref: "#/components/schemas/Sticker"}}}}
  - &stickerReply {"200": {description: OK, <<: *sticker}}
  - &stickers {post: {requestBody: *sticker, responses: *stickerReply}}
  - &disk {content: {application/json: {schema: {$ref: "#/components/schemas/Disk"}}}}
  - &diskReply {"200": {description: OK, <<: *disk}}
  - &deleted {responses: {"204": {description: Deleted}}}
  - &jsonPatch {content: {application/json-patch+json: {schema: {type: array}}}}
paths:
  /put/folders: *folders
  /put/folders/{id}: {get: {responses: *folderReply}, delete: *deleted, put: {requestBody: *folder, responses: *folderReply}}
  /patch/folders: *folders
  /patch/folders/{id}: {get: {responses: *folderReply}, delete: *deleted, patch: {requestBody: *folder, responses: *folderReply}}
  /merge/folders: *folders
  /merge/folders/{id}:
    get: {responses: *folderReply}
    delete: *deleted
    patch:
      requestBody: {content: {application/merge-patch+json: {schema: {$ref: "#/components/schemas/Folder"}}}}
      responses: *folderReply
  /steps/folders: *folders
  /steps/folders/{id}: {get: {responses: *folderReply}, delete: *deleted, patch: {requestBody: *jsonPatch, responses: *folderReply}}
  /fixed/folders: *folders
  /fixed/folders/{id}: {get: {responses: *folderReply}, delete: *deleted}
  /put/stickers: *stickers
  /put/stickers/{id}: {get: {responses: *stickerReply}, delete: *deleted, put: {requestBody: *sticker, responses: *stickerReply}}
  /patch/stickers: *stickers
  /patch/stickers/{id}: {get: {responses: *stickerReply}, delete: *deleted, patch: {requestBody: *sticker, responses: *stickerReply}}
  /merge/stickers: *stickers
  /merge/stickers/{id}:
    get: {responses: *stickerReply}
    delete: *deleted
    patch:
      requestBody: {content: {application/merge-patch+json: {schema: {$ref: "#/components/schemas/Sticker"}}}}
      responses: *stickerReply
  /disks: {post: {requestBody: *disk, responses: *diskReply}}
  /disks/{id}: {get: {responses: *diskReply}, delete: *deleted, put: {requestBody: *disk, responses: *diskReply}}
components:
  schemas:
    Folder:
      required: [name, parent]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        parent: {type: [string, "null"]}
        rules:
          type: array
          items: {required: [port, limit], properties: {port: {type: integer}, limit: {type: [integer, "null"]}}}
    Sticker:
      required: [name]
      additionalProperties: {type: string}
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        labels: {properties: {env: {type: string}}, additionalProperties: {type: string}}
        paper: {properties: {width: {type: integer}}, additionalProperties: {type: string}}
        ink: {properties: {colour: {type: string}}, additionalProperties: true}
    Disk:
      additionalProperties: false
      properties:
        case: {properties: {colour: {type: string}}, additionalProperties: true}
        id: {type: string, description: Output only. The id.}
        zone: {type: string, description: Required. Immutable. The zone.}
        seed: {type: string, x-ms-secret: true, x-ms-mutability: [create, update]}
        tier: {type: string, enum: [hot, cold], x-ms-enum: {modelAsString: true}}
        sizes: {type: array, items: {anyOf: [{type: integer}, {type: string}]}}
        ratio: {anyOf: [{type: number}, {type: string}]}
        label: {type: string, pattern: '/^\w\s\u00e9$/'}
        point: {type: array, prefixItems: [{type: number}, {type: number}], items: false}
        row: {type: array, prefixItems: [{type: string}], items: {type: integer}}
