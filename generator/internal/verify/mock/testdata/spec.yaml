openapi: 3.0.3
info: {title: Pets, version: "1"}
paths:
  /pets:
    post:
      parameters: [{name: X-Tenant, in: header, required: true, schema: {type: string}}]
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Input"}}
          application/x-www-form-urlencoded: {schema: {$ref: "#/components/schemas/Input"}}
      responses: {"201": {$ref: "#/components/responses/Pet"}}
  /pets/{petId}:
    parameters: [{name: petId, in: path, required: true, schema: {type: integer}}]
    get:
      responses: {"200": {$ref: "#/components/responses/Pet"}}
    put:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Input"}}}}
      responses: {"200": {$ref: "#/components/responses/Pet"}}
    delete:
      responses: {"204": {description: gone}}
components:
  responses:
    Pet:
      description: ok
      content:
        application/json:
          schema:
            type: object
            properties:
              pet:
                type: object
                properties:
                  id: {type: integer}
                  name: {type: string}
                  legs: {type: integer}
                  state: {type: string, enum: [awake, asleep]}
                  breed: {type: object, properties: {name: {type: string}}}
                  meals: {type: array, items: {type: integer}}
                  labels: {type: object, additionalProperties: {type: string}}
  schemas:
    Input:
      type: object
      required: [name]
      properties:
        name: {type: string}
        legs: {type: integer, default: 4, maximum: 8}
        breed: {type: string}
        chip: {type: string}
        meals: {type: array, items: {type: integer}}
        labels: {type: object, additionalProperties: {type: string}}
