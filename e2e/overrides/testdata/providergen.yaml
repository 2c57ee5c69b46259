version: 1
spec: api.yaml
provider:
  name: safe
  defaults:
    unwrap: data
    gone: [404, {errors.*: ["no box at *"]}]
    wait: {call: "GET /chores/{id}", ids: chore, status: stage, done: over}
  conventions:
    monitor_headers: [X-Chore]
    job_running: {stage: queued}
    omitted_lists: {data: paging}
    message_fields: [why, errors]
    add:
      secret_names: [combination]
      error_fields: [meta.snag]
      total_fields: [meta.tally]
resources:
  box:
    create: POST /boxes
    read: GET /boxes/{id}
    update: PUT /boxes/{id}
    delete: {call: "DELETE /boxes/{id}", wait: location}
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
ephemeral_resources:
  pass:
    open: {call: POST /passes, wait: location}
