policy:
  type: object
  properties:
    id: {type: string, readOnly: true}
    input:
      type: array
      items:
        type: object
        required: [type]
        properties:
          type: {type: string}
          enabled: {type: boolean}
cluster:
  type: object
  properties:
    id: {type: string, readOnly: true}
    config: {type: object, additionalProperties: true}
    port: {type: integer}
    zones: {type: array, items: {type: string}}
    tier: {type: string, writeOnly: true}
reply:
  type: object
  required: [response_body]
  properties:
    id: {type: string, readOnly: true}
    response_body: {type: string}
    status: {type: integer, readOnly: true}
network:
  type: object
  properties:
    id: {type: string, readOnly: true}
    domain: {type: string}
    mtu: {type: integer}
volume:
  type: object
  properties:
    id: {type: integer, readOnly: true}
    disk: {type: object, required: [size], properties: {size: {type: integer}}}
    mount: {type: array, items: {type: object, required: [path], properties: {path: {type: string}}}}
    note: {type: string}
