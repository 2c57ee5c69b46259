version: 1
spec: api.yaml
provider:
  name: relay
resources:
  relay:
    create: POST /teams/{team}/relays
    read: GET /teams/{team}/relays/{relay_id}
    update: PUT /teams/{team}/relays/{relay_id}
    delete: {call: "DELETE /teams/{team}/relays/{relay_id}", query: {force: "{force_destroy}"}}
    id: "{project}:{relay_id}"
    attributes:
      id: {name: relay_id}
      project: {wire: none, type: int64, mode: required}
      team: {wire: none, lookup: {call: "GET /projects/{project}", take: slug}}
      force_destroy: {wire: none, type: bool, default: false}
      url: {wire: target.url}
      secret: {wire: target.secret, returned: never}
      target: {mode: ignore}
      network: {wire: ., mode: optional}
      network.zone: {mode: optional}
      network.subnet: {mode: optional}
      script: {encoding: base64, mode: optional, conflicts_with: topics}
      topics: {encoding: comma_separated, type: list, mode: optional}
      allowed: {mode: optional}
      filtered: {value: "{allowed}"}
      title: {mode: optional}
      label: {value: ["{title}", "relay {name}"]}
      link: {value: "https://example.com/{team}/{name|escape}"}
  note:
    create: POST /notes
    read: GET /notes/{id}
    update: PATCH /notes/{id}
    delete: DELETE /notes/{id}
    import: "title:{title}"
    attributes:
      id: {lookup: {call: GET /notes, where: {title: "{title}"}}}
      color: {type: string}
      text: {exactly_one_of: template}
      template: {wire: none}
      keep: {wire: none, type: bool}
  memo:
    create: POST /notes
    read: GET /notes/{id}
    update: PATCH /notes/{id}
    delete: DELETE /notes/{id}
    attributes:
      passphrase: {write_only: true, sensitive: false}
      passphrase_wo: {sensitive: false}
      passphrase_wo_version: {type: string}
      text: {default: ""}
      color: {default: 0}
      is_draft: {type: bool, value: "false"}
      is_legacy: {wire: none, type: bool, mode: computed}
      heading: {wire: none, mode: computed}
data_sources:
  note:
    read: GET /notes/{note_id}
    id: "note/{note_id}"
    attributes:
      id: {name: note_id}
