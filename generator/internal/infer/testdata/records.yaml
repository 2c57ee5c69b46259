openapi: 3.1.0
info: {title: Records, version: v1}
paths:
  /zones/{id}/records:
    post:
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Record"}}}}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/Record"}}}}
  /zones/{id}/records/{record_id}:
    get:
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Record"}}}}
    patch:
      requestBody: {required: true, content: {application/json: {schema: {properties: {token: {type: string}}}}}}
      responses:
        "204": {description: Updated}
components:
  schemas:
    Record:
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string, maxLength: 255}
        ports: {type: array, items: {type: integer}, uniqueItems: true}
        settings: {type: object}
        token: {type: string}
