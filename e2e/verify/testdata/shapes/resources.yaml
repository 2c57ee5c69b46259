resources:
  # It has the traits by which a provider sends, clears or compares less than usual.
  tractor:
    create: POST /tractors
    read: GET /tractors/{id}
    update: PUT /tractors/{id}
    delete: DELETE /tractors/{id}
    attributes: {fuel: {send: changed}, colour: {send: configured}, gears: {default: 4}, id: {stable: false}}
  # Each variant has a drive of its own kind.
  pump:
    create: POST /pumps
    read: GET /pumps/{id}
    delete: DELETE /pumps/{id}
  # It has a long secret, a default that reads call an output, a text that cannot be empty, and a create-only part of an object.
  well:
    create: POST /wells
    read: GET /wells/{id}
    update: PUT /wells/{id}
    delete: DELETE /wells/{id}
  # Its reset is the same request as its update.
  alarm:
    create: PATCH /alarm
    read: GET /alarm
    update: PATCH /alarm
    delete: PATCH /alarm#delete
  # These two share their calls, and one list of their tank.
  hose:
    create: {call: "POST /tanks/{id}/connect", wrap: outlets.0}
    read: {call: "GET /tanks/{id}", unwrap: outlets, match: [hose]}
    update: {call: "POST /tanks/{id}/adjust", wrap: outlets.0}
    delete: {call: "POST /tanks/{id}/disconnect", body: {outlets: [{type: hose, hose: "{hose}"}]}}
    attributes:
      type: {const: hose}
      hose: {mode: required}
      pipe: {mode: ignore}
  pipe:
    create: {call: "POST /tanks/{id}/connect", wrap: outlets.0}
    read: {call: "GET /tanks/{id}", unwrap: outlets, match: [pipe]}
    update: {call: "POST /tanks/{id}/adjust", wrap: outlets.0}
    delete: {call: "POST /tanks/{id}/disconnect", body: {outlets: [{type: pipe, pipe: "{pipe}"}]}}
    attributes:
      type: {const: pipe}
      pipe: {mode: required}
      hose: {mode: ignore}
  # It has every kind of attribute that is not one field of the API.
  trough:
    create: POST /meadows/{meadow}/{barn}/troughs
    read: GET /meadows/{meadow}/{barn}/troughs/{name}
    update: PATCH /meadows/{meadow}/{barn}/troughs/{name}
    delete: {call: "DELETE /meadows/{meadow}/{barn}/troughs/{name}", query: {drain: "{force_destroy}"}}
    id: "{meadow_number}:{barn_id}:{name}"
    import: "{meadow_number}/{barn_id}/#{serial}"
    attributes:
      meadow_number: {wire: none, type: int64, mode: required}
      barn_id: {wire: none, mode: required}
      meadow: {wire: none, lookup: {call: GET /meadows, where: {number: "{meadow_number}"}, take: slug}}
      barn: {wire: none, lookup: {call: "GET /barns/{barn_id}", take: name}}
      name: {lookup: "GET /troughs/{serial}"}
      force_destroy: {wire: none, type: bool, default: false}
      heater: {wire: none}
      heated: {value: "{heater}"}
      title: {mode: optional}
      sign: {value: ["{title}", "{name}"]}
      summary: {value: "{name} #{serial}"}
      flow: {wire: valve.flow}
      size: {wire: .}
      size.width: {}
      size.depth: {}
      notes: {encoding: base64}
      stamp: {encoding: base64}
      feeds: {encoding: comma_separated, type: list}
      well: {exactly_one_of: mains}
      lid: {conflicts_with: net}
      combination: {write_only: true}
    verify:
      values: {net: null}
      updates: {net: fine}
  # The spec gives these no body to read, or no id. Only two of them say what the API sends.
  bodiless:
    create: PUT /bodiless/{name}
    read: GET /bodiless/{name}
    update: PUT /bodiless/{name}
    delete: DELETE /bodiless/{name}
  declared:
    create: PUT /declared/{name}
    read: {call: "GET /declared/{name}", unwrap: .}
    update: PUT /declared/{name}
    delete: DELETE /declared/{name}
  enveloped:
    create: PUT /enveloped/{name}
    read: {call: "GET /enveloped/{name}", unwrap: data}
    update: PUT /enveloped/{name}
    delete: DELETE /enveloped/{name}
  textual:
    create: PUT /textual/{name}
    read: GET /textual/{name}
    update: PUT /textual/{name}
    delete: DELETE /textual/{name}
  nameless:
    create: POST /nameless
    read: GET /nameless/{id}
    delete: DELETE /nameless/{id}
