version: 1
spec: api.yaml
overlays: [fixes.yaml]
output: internal/generated
package: generated
runtime: example.com/runtime
docs: false
new_fields: hold

provider:
  name: acme
  description: Manages storage.
  endpoint: https://eu.storage.example.com/v1
  headers: {X-Client: terraform}
  auth:
    token: {header: Authorization, prefix: "token "}
    api_key: {query: key}
    basic: true
    oauth2: {token_url: "https://login.example.com/token", scopes: [write]}
  rate_limit: 5
  schema_ref: "#/components/schemas/Settings"
  ignores: [internal]

resources:
  disk:
    description: A disk in a pool.
    create:
      call: POST /pools/{pool_id}/disks
      media: application/json
      wrap: disk
      unwrap: disk
      idempotency_key: Idempotency-Key
      retry: {error.code: [busy]}
      wait: {call: "GET /jobs/{id}", ids: [job.id], status: state, done: [ok], failed: [bad], message: error}
    read: {call: "GET /pools/{pool_id}/disks/{id}", unwrap: disk, gone: [403, 404], query: {view: full}}
    update: {call: "PATCH /pools/{pool_id}/disks/{id}", wrap: disk, unwrap: disk, style: merge_patch, mask: fields, wait: location}
    delete: {call: "DELETE /pools/{pool_id}/disks/{id}", headers: {X-Label: "{label}"}, body: {force: true, ids: ["{id}"]}, wait: none}
    list:
      call: GET /pools/{pool_id}/disks
      unwrap: disks
      paging: {by: cursor, param: after, next: meta.next, more: meta.more, total: meta.total, size_param: limit, size: 50}
    identity: {pool_id: pool}
    lock: pool
    unset: ignore
    was: [drive]
    new_fields: add
    verify: {values: {pool: "{pool.id}", tier: null}, updates: {label: other}}
    attributes:
      etag: {send: latest}
      kind: {const: Disk}
      label: {description: The disk's name.}
      legacy: {mode: ignore}
      mounts: {key: path}
      mounts.*.weight: {default: null}
      options: {type: json}
      passphrase: {returned: never, sensitive: true, write_only: true}
      port: {type: string, deprecated: Use a mount.}
      quota: {default: 9007199254740993}
      size: {name: gigabytes, update: "POST /pools/{pool_id}/disks/{id}/resize", was: size, alias: true}
      state: {mode: computed, read: status.phase, stable: true}
      tags: {match: [name], ordered: false}
      tier: {on_change: error}
  pool:
    create: {call: "PUT /pools/{id}", upsert: true}
    read: GET /pools/{id}
    update: {call: "PUT /pools/{id}", style: put}
    query: {zone: a}
    headers: {X-Scope: pools}
    verify: {skip: It cannot be deleted.}
  remote_pool:
    deprecated: Use acme_pool.
    variant: remote
    create: PUT /pools/{id}
    read: GET /pools/{id}
    delete: DELETE /pools/{id}

data_sources:
  disk:
    read: {call: "GET /pools/{pool_id}/disks/{id}", unwrap: disk}
    list: {call: "GET /pools/{pool_id}/disks", unwrap: disks, match: label, paging: {by: page, param: after, from_zero: true}}
  disks:
    list: {call: "GET /pools/{pool_id}/disks", paging: {by: cursor, param: after, last: id}}
    items: disks

ephemeral_resources:
  lease:
    open: POST /leases
    close: DELETE /leases/{id}
