openapi: 3.0.3
info: {title: Farm, version: "1"}
security: [{bearer: []}]
paths:
  /barns:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Barn"}}}}
      responses: {"201": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Barn"}}}}}
  /barns/{id}:
    get:
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Barn"}}}}}
    patch:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Barn"}}}}
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Barn"}}}}}
    delete:
      responses: {"204": {description: gone}}
  /barns/{barn_id}/cows:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Cow"}}}}
      responses: {"201": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Cow"}}}}}
  /barns/{barn_id}/cows/{id}:
    get:
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Cow"}}}}}
    patch:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Cow"}}}}
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Cow"}}}}}
    delete:
      responses: {"204": {description: gone}}
  /gates:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Gate"}}}}
      responses: {"201": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Gate"}}}}}
  /gates/{id}:
    get:
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Gate"}}}}}
    patch:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Gate"}}}}
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Gate"}}}}}
    delete:
      responses: {"204": {description: gone}}
  /settings:
    get:
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Settings"}}}}}
    put:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Settings"}}}}
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Settings"}}}}}
  /tractors:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/TractorInput"}}}}
      responses: {"201": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/WrittenTractor"}}}}}
  /tractors/{id}:
    get:
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Tractor"}}}}}
    put:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/TractorInput"}}}}
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/WrittenTractor"}}}}}
    delete:
      responses: {"204": {description: gone}}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
  schemas:
    Barn:
      type: object
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
    Cow:
      type: object
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        herd: {type: string, readOnly: true}
        badge: {type: string, readOnly: true}
        name: {type: string}
        tattoo: {type: string}
        milked: {type: boolean, default: true}
        feeds: {type: array, items: {type: string}}
        mother_id: {type: integer}
    Gate:
      type: object
      required: [width]
      properties:
        id: {type: string, readOnly: true}
        width: {type: integer}
        lock_secret: {type: string}
    Settings:
      type: object
      properties:
        motto: {type: string}
    TractorFields:
      type: object
      required: [name, fuel]
      properties:
        name: {type: string}
        fuel: {type: string}
        colour: {type: string}
        gears: {type: integer, minimum: 1}
        load: {type: number, format: float}
        idle_timeout: {type: string}
        driver_ids: {type: array, items: {type: string}}
        tools:
          type: array
          items: {type: object, required: [name], properties: {id: {type: string, readOnly: true}, name: {type: string}, width: {type: integer}}}
    TractorInput:
      allOf: [{$ref: "#/components/schemas/TractorFields"}, {properties: {shed: {type: integer}}}]
    Tractor:
      allOf:
        - $ref: "#/components/schemas/TractorFields"
        - properties: {id: {type: string}, shed: {type: object, properties: {number: {type: integer}, title: {type: string}}}}
    WrittenTractor:
      allOf: [{$ref: "#/components/schemas/Tractor"}, {properties: {ignition_secret: {type: string}}}]
