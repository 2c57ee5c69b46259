openapi: 3.0.3
info: {title: Silos, version: "1"}
paths:
  /sound: &many
    post:
      requestBody: &silo {content: {application/json: {schema: {$ref: "#/components/schemas/Silo"}}}}
      responses: &ok {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Silo"}}}}}
  /sound/{id}: &one
    get: {responses: *ok}
    patch: {requestBody: *silo, responses: *ok}
    delete: {responses: {"204": {description: gone}}}
  /locking: *many
  /locking/{id}: *one
  /frozen: *many
  /frozen/{id}: *one
  /faulty: *many
  /faulty/{id}: *one
  /needy: *many
  /needy/{id}: *one
  /wiping: *many
  /wiping/{id}: *one
components:
  schemas:
    Silo:
      type: object
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        aired: {type: boolean}
        barley: {type: string, nullable: true}
        colour: {type: string, nullable: true}
        depth: {type: integer, nullable: true}
        height: {type: integer, nullable: true}
        locked: {type: boolean, example: false}
        note: {type: string, nullable: true}
        sealed: {type: boolean}
        wheat: {type: string, nullable: true}
