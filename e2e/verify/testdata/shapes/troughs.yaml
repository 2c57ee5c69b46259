overlay: 1.0.0
info: {title: Troughs, version: "1"}
actions:
  - target: $
    update:
      paths:
        /meadows:
          get:
            responses:
              "200":
                description: ok
                content: {application/json: {schema: {type: array, items: {properties: {number: {type: integer}, slug: {type: string}}}}}}
        /troughs/{serial}:
          get: {responses: &trough {"200": {description: ok, content: &body {application/json: {schema: {$ref: "#/components/schemas/Trough"}}}}}}
        /meadows/{meadow}/{barn}/troughs:
          post: {requestBody: {content: *body}, responses: *trough}
        /meadows/{meadow}/{barn}/troughs/{name}:
          get: {responses: *trough}
          patch: {requestBody: {content: *body}, responses: *trough}
          delete: {parameters: [{name: drain, in: query, schema: {type: boolean}}], responses: {"204": {description: done}}}
      components:
        schemas:
          Trough:
            required: [name, sign]
            properties:
              serial: {type: integer, readOnly: true}
              stamp: {type: string, readOnly: true}
              name: {type: string}
              title: {type: string}
              sign: {type: string}
              heated: {type: boolean}
              valve: {properties: {maker: {type: string}, flow: {type: integer}}}
              width: {type: integer}
              depth: {type: integer}
              notes: {type: string}
              feeds: {type: string}
              well: {type: string}
              mains: {type: string}
              lid: {type: string}
              net: {type: string}
              combination: {type: string}
