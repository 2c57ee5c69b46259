openapi: 3.0.3
info: {title: Large, version: "1"}
paths:
  /things:
    post:
      requestBody: &thing
        content: &content {application/json: {schema: {$ref: "#/components/schemas/Thing"}}}
      responses: &ok {"200": {description: OK, content: *content}}
  /things/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get: {responses: *ok}
    put: {requestBody: *thing, responses: *ok}
    delete: {responses: {"204": {description: Deleted}}}
components:
  schemas:
    Thing:
      properties:
        id: {type: string, readOnly: true}
        labels: {type: object, additionalProperties: {type: string}}
        routes: {type: object, additionalProperties: {$ref: "#/components/schemas/Rule"}}
        rules: {type: array, items: {$ref: "#/components/schemas/Rule"}}
    Rule:
      required: [name]
      properties:
        name: {type: string}
        port: {type: integer}
        enabled: {type: boolean}
        state: {type: string, readOnly: true}
