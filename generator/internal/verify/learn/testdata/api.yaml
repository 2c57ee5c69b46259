openapi: 3.0.3
info: {title: Things, version: "1"}
paths:
  /things:
    get: {responses: {200: {description: OK, content: {application/json: {schema: {type: array, items: &thing {$ref: "#/components/schemas/Thing"}}}}}}}
    post:
      requestBody: {content: {application/json: {schema: {allOf: [*thing, {properties: {script: {type: string}}}]}}}}
      responses: &ok {200: {description: OK, content: {application/json: {schema: {allOf: [*thing, {properties: {ttl: {type: string}}}]}}}}}
  /things/{id}:
    get: {responses: *ok}
    patch: &update
      requestBody: {content: {application/json: {schema: {allOf: [*thing, {properties: {script: {type: string}, ttl: {type: string}}}]}}}}
      responses: *ok
    put: *update
    delete: {responses: &done {204: {description: OK}}}
  /things/{id}/tune:
    post: &sized {requestBody: {content: {application/json: {schema: {properties: {size: {type: integer}}}}}}, responses: *done}
  /things/{id}/rebuild: {post: *sized}
  /things/{id}/zap: {post: *sized}
  /jobs/{id}:
    get: {responses: {200: {description: OK, content: {application/json: {schema: {properties: {status: {type: string}}}}}}}}
components:
  schemas:
    Thing:
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        status: {type: string, readOnly: true}
        name: {type: string}
        tag_count: {type: integer, readOnly: true}
        engine: {type: string}
        size: {type: integer}
        public: {type: boolean, default: true}
        tags: {type: array, items: {type: string}}
