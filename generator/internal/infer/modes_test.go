package infer_test

import "testing"

func TestModes(t *testing.T) {
	checkThings(t, map[string]thingCase{
		"by the bodies that have the field": {
			thing{
				create: object("name: STR, size: INT, region: STR, seed: STR, description: STR", "name"),
				update: object("name: STR, size: {type: [integer, 'null']}, site: STR, description: STR"),
				read:   object("name: STR, size: INT, region: STR, site: STR, description: STR, cores: INT, created_at: STR"),
			},
			attributes{
				"name": "string required", "size": "int64 optional_computed Nullable", "region": "string optional_computed Replace",
				"seed": "string optional Replace Never", "site": "string optional_computed UpdateOnly", "description": "string optional",
				"cores": "int64 computed", "id": "string computed Stable", "created_at": "string computed Stable",
			},
		},
		"defaults that count, and those that do not": {
			thing{create: object(`ttl: {type: integer, default: 300}, off: {type: boolean, default: false}, blank: {type: string, default: ""},
				broken: {type: integer, minimum: 1, default: 0}, mistyped: {type: integer, default: many}, quotes: {type: string, default: '""'},
				whole: {type: object, properties: {a: STR}, default: {a: x}}, kinds: {type: array, items: STR, default: [a]}`)},
			attributes{
				"ttl": "int64 optional_computed Default=300", "off": "bool optional_computed Default=false", "blank": "string optional_computed",
				"broken": "int64 optional_computed NonEmpty Min=1", "mistyped": "int64 optional_computed", "quotes": "string optional_computed",
				"whole": "object optional_computed", "kinds": `list optional_computed Default=["a"]`,
			},
		},
		"one schema for both directions": {
			thing{
				create:  "{$ref: '@T'}",
				schemas: "T: " + object("id: STR, updated_at: STR, state: {type: string, readOnly: true}, peer: "+object("id: STR"), "id"),
			},
			attributes{
				"id": "string computed Resend Stable", "updated_at": "string computed", "state": "string computed", "peer.id": "string optional_computed",
			},
		},
		"only an element's own id is stable": {
			thing{
				create: object("rules: " + array(object("text: STR"))),
				read:   object("rules: " + array(object("id: STR, text: STR")) + ", owner: " + object("id: STR")),
			},
			attributes{"rules.*.id": "string computed Stable", "owner.id": "string computed"},
		},
		"a version token": {
			thing{create: object("name: STR"), update: object("name: STR, version: STR"), read: object("name: STR, version: STR")},
			attributes{"version": "string computed Resend"},
		},
		"what update requires": {
			thing{create: object("name: STR, size: INT", "name"), update: object("name: STR, size: INT", "name", "size")},
			attributes{"name": "string required", "size": "int64 optional_computed Resend"},
		},
		"null only where every variant takes it": {
			thing{create: object("c: {oneOf: [" + object("a: {type: [string, 'null']}, b: {type: [string, 'null']}") + ", " + object("a: STR, d: INT") + "]}")},
			attributes{"c.a": "string optional_computed", "c.b": "string optional_computed Nullable"},
		},
		"secrets in JSON": {
			thing{
				create:    object("login: " + object("users: "+array(object("password: STR"))) + ", plain: " + object("token_url: STR") + ", connectionString: STR"),
				overrides: "login: {type: json}, plain: {type: json}",
			},
			attributes{
				"login": "string optional_computed JSON Sensitive", "plain": "string optional_computed JSON",
				"connection_string": "string optional_computed Wire=connectionString Sensitive",
			},
		},
		"secrets": {
			thing{create: object(`pin: {type: integer, writeOnly: true}, phrase: {type: string, format: password}, clientSecret: STR,
				token_url: STR, secret_name: STR, page_token: STR, has_password: BOOL`)},
			attributes{
				"pin": "int64 optional Never Sensitive", "phrase": "string optional_computed Sensitive",
				"client_secret": "string optional_computed Wire=clientSecret Sensitive", "token_url": "string optional_computed",
				"secret_name": "string optional_computed", "page_token": "string optional_computed", "has_password": "bool optional_computed",
			},
		},
		"a scalar that comes back as an object": {
			thing{
				create: object("image: STR, peers: " + array("INT") + ", project_id: INT, shape: " + array("STR")),
				read: object("image: {$ref: '@Named'}, peers: " + array("{$ref: '@Named'}") +
					", project: {$ref: '@Named'}, shape: " + object("sides: INT")),
				schemas: "Named: " + object("id: INT, name: STR"),
			},
			attributes{
				"image": "string optional_computed Ref=[name id]", "image_details": "object computed Read=image", "peers.*": "int64 required Ref=[id]",
				"project_id": "int64 optional_computed Read=project.id", "shape": "list optional Never", "shape_details.sides": "int64 computed",
			},
		},
		"requests and responses that spell names differently": {
			thing{create: object("FriendlyName: STR, count: INT"), read: object("friendly_name: STR, count: INT")},
			attributes{
				"friendly_name": "string optional_computed Wire=FriendlyName Read=friendly_name", "count_value": "int64 optional_computed Wire=count",
			},
		},
	})
}

func TestOverrides(t *testing.T) {
	checkThings(t, map[string]thingCase{
		"a create-only input that the update requires": {
			thing{create: object("zone: STR, size: INT", "zone"), update: object("zone: STR, size: INT", "zone"), overrides: "zone: {on_change: error}"},
			attributes{"zone": "string required Refuse Resend"},
		},
		"a field that the API clears only with an empty value": {
			thing{create: object("motto: {type: string, nullable: true}"), overrides: "motto: {unset: empty}"},
			attributes{"motto": "string optional_computed"},
		},
		"modes and names": {
			thing{
				create: object("username: STR, status: STR, kind: STR, junk: STR, n: {type: integer, default: 1}", "kind"),
				read:   object("username: STR, status: STR, n: INT, noise: STR, late: STR"),
				overrides: `username: {name: login}, login: {returned: rewritten}, status: {mode: computed, stable: true}, kind: {const: Thing},
      junk: {mode: ignore}, noise: {mode: ignore}, n: {default: null, on_change: error}, late: {mode: optional}`,
			},
			attributes{
				"login": "string optional_computed Wire=username Rewritten", "status": "string computed Stable", "junk": "absent",
				"n": "int64 optional_computed Refuse", "late": "string optional", "": `object +{Path=kind Const="Thing"} +{Path=noise}`,
			},
		},
		"read": {
			thing{
				create:    object("value: STR, networks: " + array("INT")),
				read:      object("data: STR, nets: " + array(object("network: INT")) + ", public: " + object("ip: STR")),
				overrides: "value: {read: data}, networks: {read: nets.*.network}, address: {mode: computed, read: public.ip}",
			},
			attributes{
				"value": "string optional_computed Read=data", "data": "absent",
				"networks": "list optional_computed Read=nets.*.network", "address": "string computed Read=public.ip",
			},
		},
		"collections": {
			thing{
				create: object("pools: {$ref: '@L'}, rules: {$ref: '@L'}, events: " + array("STR") +
					", config: {additionalProperties: STR}, free: {type: object}"),
				schemas: "L: " + array(object("portNumber: INT, weight: INT")),
				overrides: `pools: {key: port_number}, rules: {match: portNumber}, events: {ordered: false},
      config.secret: {returned: never, sensitive: true}, free: {type: map}`,
			},
			attributes{
				"pools": "map optional_computed AsNumber Key=portNumber", "pools.*.port_number": "absent",
				"rules": "list optional_computed Match=[port_number]", "events": "list optional_computed Unordered",
				"config": "map optional_computed Sensitive +{Path=secret Never}", "free.*": "string required",
			},
		},
		"a clash, resolved by wire name": {
			thing{create: object("fooBar: STR, foo_bar: INT"), overrides: "fooBar: {name: other}, foo_bar: {mode: required}"},
			attributes{"other": "string optional_computed Wire=fooBar", "foo_bar": "int64 required"},
		},
		"write-only": {
			thing{create: object("auth: " + object("password: STR", "password")), overrides: "auth.password: {write_only: true}"},
			attributes{
				"auth": "object optional", "auth.password": "string optional Sensitive", "auth.password_wo_version": "int64 optional Local",
				"auth.password_wo": "string optional Wire=password Never Version=password_wo_version Needed Sensitive",
			},
		},
	})
}

func TestTheContentOfASecretIsSensitive(t *testing.T) {
	stored := object("id: STR, key: STR, value: STR, tag: " + object("value: STR"))
	specText := paths("POST /keys", op(object("value: STR"), stored), "GET /keys/{id}", op("", stored), "GET /keys", op("", array(stored)))
	built := provider(t, specText, `resources:
  api_key: {create: POST /keys, read: "GET /keys/{id}"}
  label: {create: POST /keys, read: "GET /keys/{id}"}
data_sources: {secrets: {list: GET /keys}}`)
	attributes{"key": "string computed Sensitive", "value": "string optional_computed Replace Sensitive", "tag.value": "string computed"}.check(t, built.Resources[0].Root)
	attributes{"key": "string computed", "value": "string optional_computed Replace"}.check(t, built.Resources[1].Root)
	attributes{"items.*.key": "string computed", "items.*.value": "string computed Sensitive"}.check(t, built.DataSources[0].Root)
}
