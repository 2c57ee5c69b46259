openapi: 3.0.3
info: {title: Keys, version: "1"}
paths:
  /things:
    get:
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                properties:
                  items: &things {type: array, items: {$ref: "#/components/schemas/Thing"}}
                  inner: *things
                  onward: {type: string}
                  going: {type: boolean}
                  tally: {type: integer}
    post:
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: "#/components/schemas/Input"}, {properties: {kind: {type: string}}}]}}}}
      responses: &thing {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Thing"}}}}}
  /things/{name}:
    get: {responses: *thing}
    patch:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Input"}}}}
      responses: *thing
    delete: {responses: *thing}
  /things/{name}/rename:
    post:
      requestBody: {content: {application/json: {schema: {properties: {name: {type: string}}}}}}
      responses: *thing
  /jobs/:id:
    get: {responses: *thing}
components:
  schemas:
    Input:
      required: [name]
      properties:
        name: {type: string}
        color: {type: string}
        size: {type: integer}
        hint: {type: string, x-sensitive: true}
        inner: {required: [name], properties: {name: {type: string}, color: {type: string}}}
    Thing:
      properties:
        name: {type: string}
        color: {type: string}
        size: {type: integer}
        phase: {type: string, enum: [busy, ready, broken]}
        why: {type: string}
        ticket: {type: string}
        seed: {type: string, x-sensitive: true}
        inner: {properties: {name: {type: string}, color: {type: string}}}
    Settings:
      properties: {region: {type: string}, zone: {type: string}}
