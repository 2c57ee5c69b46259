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
    config: {type: object, additionalProperties: {type: string}}
    port: {type: integer}
    zones: {type: array, items: {type: string}}
    tier: {type: string, writeOnly: true}
reply:
  type: object
  required: [body]
  properties:
    id: {type: string, readOnly: true}
    body: {type: string}
    status: {type: integer, readOnly: true}
network:
  type: object
  properties:
    id: {type: string, readOnly: true}
    domain: {type: string}
    mtu: {type: integer}
