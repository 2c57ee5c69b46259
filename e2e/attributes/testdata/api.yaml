openapi: 3.0.3
info: {title: Relay, version: "1"}
paths:
  /projects/{id}:
    get:
      responses:
        "200":
          description: A project.
          content: {application/json: {schema: {properties: {id: {type: integer}, slug: {type: string}}}}}
  /teams/{team}/relays:
    post:
      requestBody: &relay
        content: {application/json: {schema: {$ref: "#/components/schemas/Relay"}}}
      responses: &reply
        "200":
          description: A relay.
          content: {application/json: {schema: {$ref: "#/components/schemas/Relay"}}}
  /teams/{team}/relays/{id}:
    get: {responses: *reply}
    put: {requestBody: *relay, responses: *reply}
    delete: {responses: &none {"204": {description: Done.}}}
  /notes:
    post:
      requestBody: &note
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses: &noted
        "200":
          description: A note.
          content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
    get:
      responses:
        "200":
          description: All notes.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Note"}}}}
  /notes/{id}:
    get: {responses: *noted}
    patch: {requestBody: *note, responses: *noted}
    delete: {responses: *none}
components:
  schemas:
    Relay:
      required: [name, target]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        target:
          required: [url]
          properties: {url: {type: string}, retries: {type: integer}, secret: {type: string}}
        zone: {type: string}
        subnet: {type: string}
        script: {type: string}
        topics: {type: string}
        allowed: {type: array, items: {type: string}}
        filtered: {type: boolean}
        title: {type: string}
        label: {type: string}
    Note:
      required: [title]
      properties:
        id: {type: string, readOnly: true}
        title: {type: string}
        text: {type: string}
        color: {type: integer}
        passphrase: {type: string, writeOnly: true}
        revision: {type: string, readOnly: true}
