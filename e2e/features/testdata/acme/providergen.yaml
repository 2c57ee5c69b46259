version: 1
spec: api.yaml
docs: false
provider:
  name: acme
  schema_ref: "#/components/schemas/Reserved"
  parameters: [realm]
  settings:
    base_url: {description: The server's URL.}
    endpoint: {value: "{base_url}/v2"}
    key_file: {description: A file with the API key.}
    api_key: {file: key_file}
    token: {env: [ACME_TOKEN, OLD_TOKEN]}
    requests_per_second: {name: rate}
    tenant: {description: Sent by hand-written code., env: [OLD_TENANT]}
resources:
  memo:
    create: POST /memos
    read: GET /memos/{id}
    update: MERGE /memos/{id}
  widget:
    create: POST /widgets
    read: GET /widgets/{id}
    update: PATCH /widgets/{id}
    delete: DELETE /widgets/{id}
    list: GET /widgets
    attributes:
      password: {write_only: true}
  server:
    create:
      call: POST /servers
      wait: &action {call: "GET /actions/{id}", ids: [action.id], status: action.status, done: [success], failed: [error]}
    read: GET /servers/{id}
    update: PATCH /servers/{id}
    delete: DELETE /servers/{id}
    attributes:
      server_type:
        update:
          call: POST /servers/{id}/actions/change_type
          wait: *action
          retry: {error.code: [locked]}
  database:
    create: POST /databases
    read: GET /databases/{id}
    delete: DELETE /databases/{id}
  cluster:
    create:
      call: POST /clusters
      wait: {status: status, done: [ready], failed: [broken]}
    read: GET /clusters/{id}
    delete: DELETE /clusters/{id}
  topic:
    create: POST /topics
    read: GET /topics/{id}
    update: PATCH /topics/{id}
    delete: DELETE /topics/{id}
  document:
    create: POST /documents
    read: GET /documents/{id}
    update: PATCH /documents/{id}
    delete: DELETE /documents/{id}
  page:
    create: POST /pages
    read: GET /pages/{id}
    update: PUT /pages/{id}
    delete: DELETE /pages/{id}
  policy:
    create: POST /policies
    read: GET /policies/{id}
    update: PUT /policies/{id}
    delete: DELETE /policies/{id}
    attributes:
      version: {send: latest}
  subnet:
    create: POST /networks/{network_id}/add_subnet
    read: {call: "GET /networks/{network_id}", unwrap: subnets, match: ip_range}
    delete: {call: "POST /networks/{network_id}/delete_subnet", body: {ip_range: "{ip_range}"}}
    lock: network_id
  customer:
    create: POST /customers
    read: GET /customers/{id}
    update: POST /customers/{id}
    delete: DELETE /customers/{id}
  user:
    create: POST /realms/{realm}/users
    read: GET /realms/{realm}/users/{id}
    delete: DELETE /realms/{realm}/users/{id}
    list: GET /realms/{realm}/users
  settings:
    create: PUT /settings
    read: GET /settings
    update: PUT /settings
  team:
    create: POST /teams
    read: GET /teams/{id}
    update: PATCH /teams/{id}
    delete: DELETE /teams/{id}
  variable:
    create: PUT /variables/{name}
    read: GET /variables/{name}
    update: PUT /variables/{name}
    delete: DELETE /variables/{name}
  parameter:
    create:
      call: POST /regions/{region}/parameters
      wait: {call: "GET /tasks/:id", ids: task, status: status, done: ready}
    read: GET /regions/{region}/parameters/{name}
    update: {call: "PATCH /regions/{region}/parameters/{name}", style: json_patch, wrap: patch, body: {comment: Terraform}}
    delete: DELETE /regions/{region}/parameters/{name}
    attributes:
      region: {default: north}
  # hooks.go changes this one.
  hooked:
    create: POST /widgets
    read: GET /widgets/{id}
    update: PATCH /widgets/{id}
    delete: DELETE /widgets/{id}
data_sources:
  memos:
    list: QUERY /memos
  widget:
    read: GET /widgets/{id}
    list: {call: GET /widgets, match: name}
  user: {read: "GET /realms/{realm}/users/{id}"}
  widgets: {list: GET /widgets}
  by_offset: {list: GET /by_offset}
  by_cursor: {list: GET /by_cursor}
  by_url: {list: GET /by_url}
  by_link: {list: GET /by_link}
ephemeral_resources:
  lease:
    open: POST /leases
    close: DELETE /leases/{id}
actions:
  widget_reboot:
    invoke: POST /widgets/{id}/reboot
  cache_purge:
    invoke: POST /cache/purge
  firmware_install:
    invoke: PUT /firmware/install
