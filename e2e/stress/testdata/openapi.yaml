openapi: 3.0.3
info: {title: Things, version: "1"}
paths:
  /things:
    post:
      requestBody: {$ref: "#/components/requestBodies/Thing"}
      responses:
        "201": {$ref: "#/components/responses/Thing"}
  /things/{id}:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string}}
    get:
      responses:
        "200": {$ref: "#/components/responses/Thing"}
    put:
      requestBody: {$ref: "#/components/requestBodies/Thing"}
      responses:
        "200": {$ref: "#/components/responses/Thing"}
    delete:
      responses:
        "204": {description: Deleted.}
components:
  requestBodies:
    Thing:
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Thing"}
  responses:
    Thing:
      description: A thing.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Thing"}
  schemas:
    Thing:
      type: object
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        labels: {type: object, additionalProperties: {type: string}}
