version: 1
spec: swagger.json
docs: false
provider:
  name: gitea
  auth: {token: {header: Authorization, prefix: "token "}}
resources:
  org:
    create: POST /orgs
    read: GET /orgs/{org}
    update: PATCH /orgs/{org}
    delete: DELETE /orgs/{org}
    identity: {org: username}
    verify:
      values: {email: "{unique}@example.com"}
  repo:
    create: POST /orgs/{org}/repos
    read: GET /repos/{owner}/{repo}
    update: PATCH /repos/{owner}/{repo}
    delete: DELETE /repos/{owner}/{repo}
    identity: {org: owner, repo: name}
    verify:
      values:
        gitignores: Go
        issue_labels: Default
        license: MIT
        readme: Default
        default_branch: main
        default_merge_style: merge
        projects_mode: all
        external_tracker: null
        external_wiki: null
      updates:
        default_branch: trunk
        default_merge_style: rebase
        projects_mode: repo
        external_tracker: {external_tracker_url: "https://example.com/issues"}
        external_wiki: {external_wiki_url: "https://example.com/wiki"}
  label:
    create: POST /repos/{owner}/{repo}/labels
    read: GET /repos/{owner}/{repo}/labels/{id}
    update: PATCH /repos/{owner}/{repo}/labels/{id}
    delete: DELETE /repos/{owner}/{repo}/labels/{id}
  org_label:
    create: POST /orgs/{org}/labels
    read: GET /orgs/{org}/labels/{id}
    update: PATCH /orgs/{org}/labels/{id}
    delete: DELETE /orgs/{org}/labels/{id}
  milestone:
    create: POST /repos/{owner}/{repo}/milestones
    read: GET /repos/{owner}/{repo}/milestones/{id}
    update: PATCH /repos/{owner}/{repo}/milestones/{id}
    delete: DELETE /repos/{owner}/{repo}/milestones/{id}
    verify:
      values: {title: "{unique}"}
  team:
    create: POST /orgs/{org}/teams
    read: GET /teams/{id}
    update: PATCH /teams/{id}
    delete: DELETE /teams/{id}
    verify:
      values: {units: null, permission: null, units_map: {repo.code: read}}
      updates: {units_map: {repo.code: write}}
  hook:
    create: POST /repos/{owner}/{repo}/hooks
    read: GET /repos/{owner}/{repo}/hooks/{id}
    update: PATCH /repos/{owner}/{repo}/hooks/{id}
    delete: DELETE /repos/{owner}/{repo}/hooks/{id}
    verify:
      values:
        type: gitea
        events: [push, create, release]
        config: {url: "{env.GITEA_ENDPOINT}/hook", content_type: json, secret: "{unique}"}
      updates:
        events: [push, delete, fork]
        config: null
  org_hook:
    create: POST /orgs/{org}/hooks
    read: GET /orgs/{org}/hooks/{id}
    update: PATCH /orgs/{org}/hooks/{id}
    delete: DELETE /orgs/{org}/hooks/{id}
    verify:
      values:
        type: gitea
        events: [push, create, release]
        config: {url: "{env.GITEA_ENDPOINT}/hook", content_type: json, secret: "{unique}"}
      updates:
        events: [push, delete, fork]
        config: null
  tag_protection:
    create: POST /repos/{owner}/{repo}/tag_protections
    read: GET /repos/{owner}/{repo}/tag_protections/{id}
    update: PATCH /repos/{owner}/{repo}/tag_protections/{id}
    delete: DELETE /repos/{owner}/{repo}/tag_protections/{id}
    verify:
      values: {name_pattern: "{unique}", whitelist_usernames: ["{env.GITEA_USER}"], whitelist_teams: null}
  oauth_app:
    create: POST /user/applications/oauth2
    read: GET /user/applications/oauth2/{id}
    update: PATCH /user/applications/oauth2/{id}
    delete: DELETE /user/applications/oauth2/{id}
    verify:
      values: {name: "{unique}", redirect_uris: ["https://example.com/{unique}"]}
  variable:
    create: POST /repos/{owner}/{repo}/actions/variables/{variablename}
    read: GET /repos/{owner}/{repo}/actions/variables/{variablename}
    update: PUT /repos/{owner}/{repo}/actions/variables/{variablename}
    delete: DELETE /repos/{owner}/{repo}/actions/variables/{variablename}
    identity: {variablename: name}
