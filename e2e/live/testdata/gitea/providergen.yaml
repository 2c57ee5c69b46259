version: 1
spec: swagger.json
docs: false
provider:
  name: gitea
  auth: {token: {header: Authorization, prefix: "token "}, basic: true}
resources:
  org:
    create: POST /orgs
    read: GET /orgs/{org}
    update: PATCH /orgs/{org}
    delete: DELETE /orgs/{org}
    identity: {org: username}
  repo:
    create: POST /orgs/{org}/repos
    read: GET /repos/{owner}/{repo}
    update: PATCH /repos/{owner}/{repo}
    delete: DELETE /repos/{owner}/{repo}
    identity: {org: owner, repo: name}
  label:
    create: POST /repos/{owner}/{repo}/labels
    read: GET /repos/{owner}/{repo}/labels/{id}
    update: PATCH /repos/{owner}/{repo}/labels/{id}
    delete: DELETE /repos/{owner}/{repo}/labels/{id}
  team:
    create: POST /orgs/{org}/teams
    read: GET /teams/{id}
    update: PATCH /teams/{id}
    delete: DELETE /teams/{id}
    attributes:
      org: {read: organization.username}
  hook:
    create: POST /repos/{owner}/{repo}/hooks
    read: GET /repos/{owner}/{repo}/hooks/{id}
    update: PATCH /repos/{owner}/{repo}/hooks/{id}
    delete: DELETE /repos/{owner}/{repo}/hooks/{id}
    attributes:
      config.secret: {returned: never, sensitive: true}
  variable:
    create: POST /repos/{owner}/{repo}/actions/variables/{variablename}
    read: GET /repos/{owner}/{repo}/actions/variables/{variablename}
    update: PUT /repos/{owner}/{repo}/actions/variables/{variablename}
    delete: DELETE /repos/{owner}/{repo}/actions/variables/{variablename}
    identity: {variablename: name}
    attributes:
      value: {read: data}
  secret:
    create: PUT /repos/{owner}/{repo}/actions/secrets/{secretname}
    read: {call: "GET /repos/{owner}/{repo}/actions/secrets", match: name}
    update: PUT /repos/{owner}/{repo}/actions/secrets/{secretname}
    delete: DELETE /repos/{owner}/{repo}/actions/secrets/{secretname}
    identity: {secretname: name}
    attributes:
      data: {write_only: true}
  fork:
    create: POST /repos/{source_owner}/{source_repo}/forks
    read: GET /repos/{owner}/{repo}
    delete: DELETE /repos/{owner}/{repo}
    identity: {owner: organization, repo: name}
  private_repo:
    create: POST /orgs/{org}/repos
    read: GET /repos/{owner}/{repo}
    update: PATCH /repos/{owner}/{repo}
    delete: DELETE /repos/{owner}/{repo}
    identity: {org: owner, repo: name}
    attributes:
      private: {default: true}
  token:
    create: POST /users/{username}/tokens
    read: {call: "GET /users/{username}/tokens", match: id}
    delete: DELETE /users/{username}/tokens/{token}
    identity: {token: id}
  application:
    create: POST /user/applications/oauth2
    read: GET /user/applications/oauth2/{id}
    update: PATCH /user/applications/oauth2/{id}
    delete: DELETE /user/applications/oauth2/{id}
data_sources:
  labels:
    list: GET /repos/{owner}/{repo}/labels
