openapi: 3.0.3
info: {title: Cloud, version: "2030-01-01"}
paths:
  /v1/{parent=projects/*}/queues:
    post:
      parameters: [{in: query, name: queueId, description: Required., schema: &string {type: string}}]
      requestBody: &queue {content: {application/json: {schema: {$ref: "#/components/schemas/Queue"}}}}
      responses: &operation {200: {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Operation"}}}}}
  /v1/{name=projects/*/queues/*}:
    get: {responses: {200: {description: OK, <<: *queue}}}
    patch:
      parameters: [{in: query, name: updateMask, schema: *string}]
      requestBody: *queue
      responses: *operation
    delete: {responses: *operation}
  /v1/projects/{project}/notes:
    post:
      requestBody: &note {content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}}
      responses: *operation
  /v1/projects/{project}/notes/{note}:
    get: {responses: {200: {description: OK, <<: *note}}}
    delete: {responses: *operation}
  /subscriptions/{subscriptionId}/providers/Acme.Storage/vaults/{vaultName}:
    parameters: [{in: query, name: api-version, required: true, schema: *string}]
    put:
      operationId: Vaults_CreateOrUpdate
      x-ms-long-running-operation: true
      requestBody: &vault {content: {application/json: {schema: {$ref: "#/components/schemas/Vault"}}}}
      responses: {200: {description: OK, <<: *vault}}
    get: {responses: {200: {description: OK, <<: *vault}}}
    patch:
      x-ms-long-running-operation: true
      requestBody: {content: {application/json: {schema: {properties: {properties: {properties: {tier: *string}}}}}}}
      responses: {200: {description: OK, <<: *vault}}
    delete: {x-ms-long-running-operation: true, responses: {202: {description: Accepted}}}
  /settings:
    get: {responses: {200: {description: OK, content: &settings {application/json: {schema: {properties: {language: *string}}}}}}}
    patch:
      requestBody: {content: *settings}
      responses: {202: {description: Queued, content: {application/json: {schema: {properties: {taskUid: {type: integer}}}}}}}
  /tasks/{taskUid}:
    get: {responses: {200: {description: OK, content: {application/json: {schema: {properties: {status: *string}}}}}}}
  /v1/{name=users/*/preferences}:
    get: {responses: &preferences {200: {description: OK, content: &themed {application/json: {schema: {properties: {name: *string, theme: *string, font: *string}}}}}}}
    patch:
      parameters: [{in: query, name: updateMask, required: true, schema: *string}]
      requestBody: {content: *themed}
      responses: *preferences
  /tanks:
    post:
      requestBody: &label {content: {application/json: {schema: {properties: {label: *string}}}}}
      responses: {202: {description: Queued, content: {application/json: {schema: {properties: {job_id: *string}}}}}}
  /tanks/{id}: &labelled
    get: {responses: {200: {description: OK, content: {application/json: {schema: {properties: {id: *string, label: *string}}}}}}}
    delete: {responses: {204: {description: Deleted}}}
  /jobs/{id}:
    get: {responses: {200: {description: OK, content: {application/json: {schema: {properties: {status: *string, resource_id: *string}}}}}}}
  /silos:
    post:
      requestBody: *label
      responses:
        202: {description: Queued, content: {application/json: {schema: {properties: {links: {type: array, items: {properties: {rel: *string, href: *string}}}}}}}}
  /silos/{id}: *labelled
components:
  schemas:
    Queue:
      properties:
        name: {type: string, description: Identifier. The queue's name.}
        zone: {type: string, description: Immutable. Where it runs.}
        rate: {type: integer}
        state: {type: string, description: Output only., enum: [CREATING, ACTIVE, FAILED]}
    Note:
      properties:
        name: {type: string, description: "Has the form projects/{project}/notes/{note}. It is ignored on create."}
        text: *string
    Operation:
      properties: {name: *string, done: {type: boolean}, error: {properties: {message: *string}}, response: {type: object}}
    Vault:
      required: [location]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string, readOnly: true}
        location: {type: string, x-ms-mutability: [create, read]}
        properties:
          properties:
            tier: *string
            sealed: {type: boolean}
            provisioningState: {type: string, readOnly: true}
