openapi: 3.0.3
info: {title: Safe, version: "1"}
servers: [{url: "http://127.0.0.1:1"}]
paths:
  /boxes:
    get:
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Box"}}}}}
    post:
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewBox"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Box"}}}}
  /boxes/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Box"}}}}
    put:
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewBox"}}}}
      responses:
        "200": {description: OK}
    delete:
      responses:
        "204": {description: Gone}
  /boxes/{id}/tune:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    post:
      requestBody:
        content: {application/json: {schema: {type: object, additionalProperties: false, properties: {hinge: {type: string}, dial: {type: string}}}}}
      responses:
        "204": {description: Done}
  /passes:
    post:
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: object, properties: {code: {type: string}}}}}}
  /chores/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: object, properties: {stage: {type: string, enum: [queued]}}}}}}
components:
  schemas:
    NewBox:
      type: object
      additionalProperties: false
      required: [metal]
      properties:
        metal: {type: string, enum: [tin]}
        depth: {type: integer}
        notes: {type: object, additionalProperties: {type: string}}
        rules: {$ref: "#/components/schemas/Rules"}
        marks: {type: array, items: {type: string}}
    Box:
      type: object
      properties:
        id: {type: string}
        metal: {type: string, enum: [tin]}
        rules: {$ref: "#/components/schemas/Rules"}
        marks: {type: array, items: {type: string}}
    Rules:
      type: array
      items: {type: object, required: [who], properties: {who: {type: string}, may: {type: string}, password: {type: string}}}
