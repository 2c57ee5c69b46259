# Each kind of attribute and validator, and text that is hostile to Go, HCL and Markdown.
openapi: 3.1.0
info: {title: Acme, version: "1", description: "An API with `ticks`, \"quotes\" and */ in\n---\nits text."}
security: [{basic: []}]
paths:
  /zones/{zone}/records:
    parameters: [{$ref: "#/components/parameters/zone"}]
    get:
      responses:
        "200":
          description: The records.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Record"}}}}
    post:
      requestBody: {$ref: "#/components/requestBodies/Record"}
      responses: {"201": {$ref: "#/components/responses/Record"}}
  /zones/{zone}/records/{id}:
    parameters:
      - $ref: "#/components/parameters/zone"
      - {name: id, in: path, required: true, schema: {type: string}}
    get:
      responses: {"200": {$ref: "#/components/responses/Record"}}
    put:
      requestBody: {$ref: "#/components/requestBodies/Record"}
      responses: {"200": {$ref: "#/components/responses/Record"}}
    delete:
      responses: {"204": {description: Deleted.}}
  /settings:
    get:
      responses: {"200": {$ref: "#/components/responses/Settings"}}
    put:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Settings"}}}}
      responses: {"200": {$ref: "#/components/responses/Settings"}}
components:
  securitySchemes:
    basic: {type: http, scheme: basic}
  parameters:
    zone: {name: zone, in: path, required: true, schema: {type: string, pattern: "^[0-9a-f]{32}$"}}
  requestBodies:
    Record: {content: {application/json: {schema: {$ref: "#/components/schemas/Record"}}}}
  responses:
    Record: {description: A record., content: {application/json: {schema: {$ref: "#/components/schemas/Record"}}}}
    Settings: {description: The settings., content: {application/json: {schema: {$ref: "#/components/schemas/Settings"}}}}
  schemas:
    Record:
      oneOf:
        - required: [type, address]
          properties:
            id: {type: string, readOnly: true}
            type: {type: string, enum: [A]}
            address: {type: string, format: ipv4}
        - required: [type, target]
          properties:
            id: {type: string, readOnly: true}
            type: {type: string, enum: [SRV]}
            target:
              type: object
              required: [port]
              properties:
                port: {type: integer, minimum: 1, maximum: 65535}
    Settings:
      type: object
      required: [count, "../名前", mode, password, ratio, level, ports, matrix, owners, rules, extra]
      properties:
        count: {type: integer, exclusiveMinimum: 10}
        "../名前": {type: string, minLength: 20, maxLength: 30, description: "<b>`${x}`</b>\n```\n\"}}"}
        mode: {type: string, enum: ["${a}%{b}\"`\n", plain]}
        password: {type: string, format: password, minLength: 12}
        ratio: {type: number, minimum: 0.25, maximum: 0.5}
        level: {type: integer, enum: [3, 5]}
        ports: {type: array, uniqueItems: true, minItems: 2, items: {type: integer, minimum: 1024}}
        matrix: {type: array, items: {type: array, maxItems: 3, items: {type: number, minimum: 7}}}
        owners: {type: object, additionalProperties: {type: array, items: {type: string, pattern: "^\\w+@\\w+$"}}}
        rules:
          type: object
          additionalProperties:
            type: object
            required: [enabled]
            properties:
              enabled: {type: boolean}
              old: {type: string, deprecated: true}
        extra: {type: object, example: {for: "${x}"}}
