openapi: 3.0.3
info: {title: Acme storage, version: "1"}
servers: [{url: "https://storage.example.com/v1"}]
x-replies:
  - &disk {description: A disk., content: {application/json: {schema: {type: object, properties: {disk: {$ref: "#/components/schemas/Disk"}, job: {$ref: "#/components/schemas/Job"}}}}}}
  - &pool {description: A pool., content: {application/json: {schema: {$ref: "#/components/schemas/Pool"}}}}
  - &lease {description: A lease., content: {application/json: {schema: {$ref: "#/components/schemas/Lease"}}}}
  - &empty {description: Done.}
  - &id {name: id, in: path, required: true, schema: {type: string}}
paths:
  /pools/{pool_id}/disks:
    parameters: [&poolID {name: pool_id, in: path, required: true, schema: {type: string}}]
    post: {requestBody: *disk, responses: {"201": *disk}}
    get:
      parameters:
        - {name: after, in: query, schema: {type: string}}
        - {name: limit, in: query, schema: {type: integer}}
        - {name: label, in: query, schema: {type: string}}
      responses:
        "200":
          description: Some disks.
          content:
            application/json:
              schema:
                type: object
                properties:
                  disks: {type: array, items: {$ref: "#/components/schemas/Disk"}}
                  meta: {type: object, properties: {next: {type: string}, more: {type: boolean}, total: {type: integer}}}
  /pools/{pool_id}/disks/{id}:
    parameters: [*poolID, *id]
    get: {responses: {"200": *disk}}
    patch:
      parameters: [{name: fields, in: query, schema: {type: string}}]
      requestBody: *disk
      responses: {"200": *disk, "202": *empty}
    delete: {responses: {"204": *empty}}
  /pools/{pool_id}/disks/{id}/resize:
    parameters: [*poolID, *id]
    post:
      requestBody: {content: {application/json: {schema: {type: object, required: [size], properties: {size: {type: integer}}}}}}
      responses: {"204": *empty}
  /jobs/{id}:
    parameters: [*id]
    get: {responses: {"200": {description: A job., content: {application/json: {schema: {$ref: "#/components/schemas/Job"}}}}}}
  /pools/{id}:
    parameters: [*id]
    put: {requestBody: *pool, responses: {"200": *pool}}
    get: {responses: {"200": *pool}}
    delete: {responses: {"204": *empty}}
  /leases:
    post: {requestBody: *lease, responses: {"201": *lease}}
  /leases/{id}:
    parameters: [*id]
    get: {responses: {"200": *lease}}
    delete: {responses: {"204": *empty}}
components:
  schemas:
    Disk:
      type: object
      required: [label]
      properties:
        id: {type: string, readOnly: true}
        label: {type: string, minLength: 1, maxLength: 63, pattern: "^[a-z]+$"}
        kind: {type: string}
        etag: {type: string}
        size: {type: integer, minimum: 1}
        port: {type: integer}
        quota: {type: integer, nullable: true}
        tier: {type: string, enum: [hot, cold]}
        passphrase: {type: string}
        legacy: {type: boolean}
        options: {type: object, properties: {cache: {type: boolean}}}
        status: {type: object, readOnly: true, properties: {phase: {type: string}}}
        mounts: {type: array, items: {type: object, required: [path], properties: {path: {type: string}, weight: {type: integer, default: 1}}}}
        tags: {type: array, items: {type: object, properties: {name: {type: string}, text: {type: string}}}}
    Job:
      type: object
      properties: {id: {type: string}, state: {type: string}, error: {type: string}}
    Pool:
      oneOf:
        - {type: object, required: [type], properties: {type: {type: string, enum: [local]}, device: {type: string}}}
        - {type: object, required: [type, host], properties: {type: {type: string, enum: [remote]}, host: {type: string}}}
    Lease:
      type: object
      properties: {id: {type: string, readOnly: true}, ttl: {type: integer}, token: {type: string, readOnly: true}}
    Settings:
      type: object
      properties: {region: {type: string}, internal: {type: boolean}}
