# What Refine lays over a document.
bearer: {type: http, scheme: bearer}
swaggerBearer: {type: oauth2, flow: implicit}
metadata:
  type: object
  description: The object's name and other metadata.
  required: [name]
  properties:
    name: {type: string, description: The object's name., example: example}
    namespace: {type: string, description: The namespace that holds the object., example: default}
    labels:
      type: object
      description: Keys and values by which objects are selected.
      additionalProperties: {type: string}
    annotations:
      type: object
      description: Keys and values for tools to read.
      additionalProperties: {type: string}
    finalizers:
      type: array
      description: What must be done before the object can be deleted.
      items: {type: string, example: example.com/cleanup}
    ownerReferences:
      type: array
      description: The objects that this one is deleted with.
      x-kubernetes-list-type: map
      x-kubernetes-list-map-keys: [uid]
      items:
        type: object
        required: [apiVersion, kind, name, uid]
        properties:
          apiVersion: {type: string, example: v1}
          kind: {type: string, example: ConfigMap}
          name: {type: string}
          uid: {type: string}
          controller: {type: boolean}
          blockOwnerDeletion: {type: boolean}
    uid: {type: string, readOnly: true, description: Tells this object from others that had its name.}
    resourceVersion: {type: string, readOnly: true, description: Changes with every write to the object.}
    generation: {type: integer, format: int64, readOnly: true, description: Counts the changes to the desired state.}
    creationTimestamp: {type: string, format: date-time, readOnly: true, description: When the object was created.}
