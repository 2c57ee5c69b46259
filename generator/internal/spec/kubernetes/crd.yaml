# The operations on one custom resource. Capitalised words are replaced.
paths:
  COLLECTION:
    get:
      summary: List KIND objects.
      parameters:
        - {name: labelSelector, in: query, description: Keeps the objects whose labels match., schema: {type: string}}
        - {name: fieldSelector, in: query, description: Keeps the objects whose fields match., schema: {type: string}}
      responses:
        200:
          content:
            application/json:
              schema:
                type: object
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/SCHEMA"}}
    post:
      x-kubernetes-group-version-kind: &kind {group: "GROUP", version: "VERSION", kind: "KIND"}
      summary: Create a KIND.
      requestBody: &object
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SCHEMA"}}}
      responses: {201: *object}
  COLLECTION/{name}:
    get:
      summary: Read a KIND.
      responses: {200: *object}
    patch:
      summary: Change a KIND.
      requestBody:
        required: true
        content: {application/merge-patch+json: {schema: {$ref: "#/components/schemas/SCHEMA"}}}
      responses: {200: *object}
    delete:
      summary: Delete a KIND.
      parameters:
        - {name: propagationPolicy, in: query, description: What becomes of the objects that it owns., schema: {type: string}}
      responses: {200: {}}
schema:
  x-kubernetes-group-version-kind: [*kind]
  properties:
    metadata: {$ref: "#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta"}
