# yaml-language-server: $schema=providergen.schema.json
version: 1
spec: specs/api.yaml
overlays: [specs/fixes.yaml]
output: internal/generated
package: generated
docs: false
new_fields: hold

provider:
  name: acme
  headers: {X-Client: "true"}
  auth: {token: {header: Authorization, prefix: "token "}, api_key: {query: key}, basic: true, oauth2: {scopes: [write]}}
  rate_limit: 5

resources:
  disk:
    create: {call: POST /disks, unwrap: disk, upsert: false, retry: {error.code: [busy]}, wait: {call: "GET /jobs/{id}", ids: [job.id], status: job.state, done: [ok], failed: [bad]}}
    read: {call: "GET /pools/{pool}", unwrap: pool.disks, match: [label], paging: none, gone: [403, 404]}
    update: {call: "PATCH /disks/{id}", style: merge_patch, mask: fields, wait: location}
    delete: {call: POST /disks/delete, body: {force: true, ids: ["{id}"]}}
    list: {call: GET /disks, paging: {by: cursor, param: after, next: meta.next}}
    lock: pool
    unset: ignore
    was: [drive]
    new_fields: hold
    verify: {values: {pool: "{pool.id}", zone: null}}
    identity: {pool: pool_id}
    variant: "1"
    query: {view: full}
    attributes:
      etag: {send: latest}
      kind: {const: Disk}
      mounts: {key: path}
      mounts.*.weight: {default: null}
      passphrase: {returned: never, sensitive: true, write_only: true}
      quota: {default: 9007199254740993}
      size: {name: gigabytes, on_change: error, update: "POST /disks/{id}/resize", was: gb, alias: true}
      state: {mode: computed, type: string, read: status.phase, stable: true}
      tags: {match: [name], ordered: false}

data_sources:
  disks:
    list: GET /disks
    items: disks

ephemeral_resources:
  lease:
    open: POST /leases
    close: DELETE /leases/{id}
