version: 1
spec: api.yaml
provider:
  name: safe
  defaults:
    unwrap: data
    gone: [404, {errors.*: ["no box at *"]}]
    wait: {call: "GET /chores/{id}", ids: chore, status: stage, done: over}
resources:
  box:
    create: POST /boxes
    read: GET /boxes/{id}
    update: PUT /boxes/{id}
    delete: DELETE /boxes/{id}
    attributes:
      metal: {enum: [steel, iron]}
      depth: {read: size.depth}
      maxLoad: {type: int64, mode: optional_computed}
      engraving: {type: string, mode: optional, update: "POST /boxes/{id}/tune"}
      rules: {send: configured}
      marks: {send: configured}
      serial: {type: string, mode: computed}
data_sources:
  box:
    read: GET /boxes/{id}
  boxes:
    list: GET /boxes
