overlay: 1.0.0
info: {title: Mute, version: "1"}
actions:
  - target: $
    update:
      paths:
        /bodiless/{name}: &bodiless
          put: &put
            requestBody: &body {content: {application/json: {schema: {$ref: "#/components/schemas/Trough"}}}}
            responses: &done {"204": {description: done}}
          get: {responses: {"200": {description: ok}}}
          delete: &delete {responses: *done}
        /declared/{name}: *bodiless
        /enveloped/{name}: *bodiless
        /textual/{name}:
          put: *put
          get: {responses: {"200": {description: ok, content: {text/html: {schema: {type: string}}}}}}
          delete: *delete
        /nameless:
          post: {requestBody: *body, responses: {"200": {description: ok}}}
        /nameless/{id}:
          get: {responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Trough"}}}}}}
          delete: *delete
      components:
        schemas:
          Trough:
            type: object
            required: [litres]
            properties:
              litres: {type: integer}
