# The operations never change. Each release has its own schemas.yaml.
openapi: 3.0.3
info: {title: Acme, version: "1"}
paths:
  /policies:
    post:
      requestBody: &policy {description: The object., content: {application/json: {schema: {$ref: "schemas.yaml#/policy"}}}}
      responses: {"201": *policy}
  /policies/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get: {responses: {"200": *policy}}
    put: {requestBody: *policy, responses: {"200": *policy}}
    delete: {responses: {"204": {description: Deleted.}}}
  /clusters:
    post:
      requestBody: &cluster {description: The object., content: {application/json: {schema: {$ref: "schemas.yaml#/cluster"}}}}
      responses: {"201": *cluster}
  /clusters/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get: {responses: {"200": *cluster}}
    put: {requestBody: *cluster, responses: {"200": *cluster}}
    delete: {responses: {"204": {description: Deleted.}}}
  /replies:
    post:
      requestBody: &reply {description: The object., content: {application/json: {schema: {$ref: "schemas.yaml#/reply"}}}}
      responses: {"201": *reply}
  /replies/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get: {responses: {"200": *reply}}
    put: {requestBody: *reply, responses: {"200": *reply}}
    delete: {responses: {"204": {description: Deleted.}}}
  /networks:
    post:
      requestBody: &network {description: The object., content: {application/json: {schema: {$ref: "schemas.yaml#/network"}}}}
      responses: {"201": *network}
  /networks/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get: {responses: {"200": *network}}
    put: {requestBody: *network, responses: {"200": *network}}
    delete: {responses: {"204": {description: Deleted.}}}
  /volumes:
    post:
      requestBody: &volume {description: The object., content: {application/json: {schema: {$ref: "schemas.yaml#/volume"}}}}
      responses: {"201": *volume}
  /volumes/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get: {responses: {"200": *volume}}
    put: {requestBody: *volume, responses: {"200": *volume}}
    delete: {responses: {"204": {description: Deleted.}}}
