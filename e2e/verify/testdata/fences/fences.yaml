overlay: 1.0.0
info: {title: Fences and lists, version: "1"}
actions:
  - target: $.paths
    update:
      /barns:
        get:
          responses: {"200": {description: ok, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Barn"}}}}}}
      /fences:
        post:
          requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Fence"}}}}
          responses: {"201": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Fence"}}}}}
      /fences/{id}:
        get:
          responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Fence"}}}}}
        delete:
          responses: {"204": {description: gone}}
  - target: $.components.schemas
    update:
      Fence:
        oneOf:
          - {title: Wood, type: object, required: [kind, planks], properties: {id: {type: string, readOnly: true}, kind: {type: string, enum: [wood]}, planks: {type: integer}}}
          - {title: Wire, type: object, required: [kind, volts], properties: {id: {type: string, readOnly: true}, kind: {type: string, enum: [wire]}, volts: {type: integer}}}
          - {title: Hedge, type: object, required: [kind, plant], properties: {id: {type: string, readOnly: true}, kind: {type: string, enum: [hedge]}, plant: {type: string}}}
