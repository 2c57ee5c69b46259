overlay: 1.0.0
info: {title: Pumps, version: "1"}
actions:
  - target: $
    update:
      paths:
        /pumps:
          post:
            requestBody: {content: &pump {application/json: {schema: {$ref: "#/components/schemas/Pump"}}}}
            responses: &pumped {"200": {description: ok, content: *pump}}
        /pumps/{id}:
          get: {responses: *pumped}
          delete: &delete {responses: {"204": {description: done}}}
        /wells:
          post:
            requestBody:
              content:
                application/json:
                  schema:
                    required: [name, password]
                    properties:
                      name: {type: string}
                      password: {type: string, minLength: 32}
                      state: {type: string, default: drilling, enum: [drilling, capped]}
                      firmware: &firmware {type: string, pattern: '^\d+\.\d+$'}
                      casing: &casing {properties: {material: {type: string}, width: {type: integer}}}
            responses: &well
              "200":
                description: ok
                content:
                  application/json:
                    schema:
                      required: [firmware]
                      properties:
                        id: {type: string}
                        name: {type: string}
                        password: {type: string}
                        state: {type: string, readOnly: true, enum: [planned, drilling, capped]}
                        firmware: *firmware
                        casing: *casing
        /wells/{id}:
          get: {responses: *well}
          put:
            requestBody:
              content:
                application/json:
                  schema:
                    properties:
                      name: {type: string}
                      firmware: *firmware
                      casing: {additionalProperties: false, properties: {width: {type: integer}}}
            responses: *well
          delete: *delete
        /alarm:
          get: {responses: &alarm {"200": {description: ok, content: &bell {application/json: {schema: {properties: {volume: {type: integer}}}}}}}}
          patch: {requestBody: {content: *bell}, responses: *alarm}
        /alarm#delete:
          patch: {responses: *alarm}
        /tanks/{id}:
          get:
            responses:
              "200":
                description: ok
                content:
                  application/json:
                    schema:
                      properties:
                        outlets:
                          type: array
                          items: &outlet
                            required: [type]
                            properties:
                              type: {type: string, enum: [hose, pipe]}
                              hose: {type: string}
                              pipe: {type: string}
                              flow: {type: integer}
        /tanks/{id}/connect: &plumbing
          post:
            requestBody: {content: {application/json: {schema: {properties: {outlets: {type: array, items: *outlet}}}}}}
            responses: {"204": {description: done}}
        /tanks/{id}/adjust: *plumbing
        /tanks/{id}/disconnect: *plumbing
      components:
        schemas:
          Pump:
            oneOf:
              - required: [type, drive]
                properties:
                  id: &id {type: string, readOnly: true}
                  type: {type: string, enum: [wind]}
                  drive: {additionalProperties: false, required: [blades], properties: {blades: {type: integer}}}
              - required: [type, drive]
                properties:
                  id: *id
                  type: {type: string, enum: [solar]}
                  drive: {additionalProperties: false, required: [panels], properties: {panels: {type: integer}}}
