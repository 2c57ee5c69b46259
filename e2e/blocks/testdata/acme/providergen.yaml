version: 1
spec: api.yaml
provider: {name: acme}
resources:
  # The hand-written provider in ../sdk has this one.
  cluster:
    create: POST /orgs/{org}/clusters
    read: GET /orgs/{org}/clusters/{name}
    update: PUT /orgs/{org}/clusters/{name}
    delete: DELETE /orgs/{org}/clusters/{name}
    id: "{org}:{name}"
    timeouts: block
    attributes:
      name: {on_change: replace}
      rke_config: {block: list}
      rke_config.cidr: {mode: optional, on_change: replace}
      rke_config.etcd: {block: list}
      rke_config.etcd.retention: {mode: optional}
      rke_config.etcd.s3: {block: set}
      rke_config.etcd.s3.folder: {mode: optional}
      rules: {name: rule, block: set}
      rules.*.note: {mode: optional}
      rules.*.log: {mode: optional}
      pools: {name: pool, block: list}
      pools.*.spot: {default: false}
      pools.*.taints: {name: taint, block: set}
      network: {block: list, mode: optional_computed}
      status: {block: list}
  gateway:
    create: POST /gateways
    read: GET /gateways/{id}
    update: PUT /gateways/{id}
    delete: DELETE /gateways/{id}
    attributes:
      placement: {wire: ., block: single, mode: required}
      placement.vpc: {}
      placement.subnet: {}
      hops: {name: hop, block: list, ordered: false}
      hops.*.port: {mode: optional}
      anonymous: {block: list, exactly_one_of: login}
      login: {block: list}
      login.password: {write_only: true}
data_sources:
  gateway:
    list: {call: GET /gateways, match: login.user}
    attributes:
      login: {block: list}
  cluster:
    read: GET /orgs/{org}/clusters/{name}
    attributes:
      rke_config: {block: list}
      rke_config.etcd: {block: list}
      rules: {name: rule, block: set}
