package infer_test

import "testing"

func TestSending(t *testing.T) {
	rule := object("id: {type: string, readOnly: true}, port: INT")
	checkThings(t, map[string]thingCase{
		"send turns off what an update would resend": {
			thing{
				create: object("a: STR, b: STR, c: STR"), update: object("a: STR, b: STR, c: STR", "a", "b", "c"),
				overrides: "a: {send: configured}, b: {send: changed}",
			},
			attributes{"a": "string optional_computed WhenConfigured", "b": "string optional_computed WhenChanged", "c": "string optional_computed Resend"},
		},
		"only the author's default is sent": {
			thing{
				create:    object("spec: {type: integer, default: 1}, own: INT, rules: " + array(object("weight: INT"))),
				overrides: "own: {default: 2}, rules.*.weight: {default: 3}",
			},
			attributes{
				"spec": "int64 optional_computed Default=1", "own": "int64 optional_computed Default=2 SendDefault",
				"rules.*.weight": "int64 optional_computed Default=3 SendDefault",
			},
		},
		"the author's default replaces those of the variants": {
			thing{
				create: object("check: {oneOf: [" + object("type: {enum: [a]}, port: {type: integer, default: 1}") + ", " +
					object("type: {enum: [b]}, port: {type: integer, default: 2}") + "]}"),
				overrides: "check.port: {default: 9}",
			},
			attributes{"check.port": "int64 optional_computed Default=9 SendDefault"},
		},
		"an array's element keeps its id where update lists it": {
			thing{
				create: object("listed: " + array(rule) + ", unlisted: " + array(rule) + ", keyed: {additionalProperties: " + rule + "}"),
				update: object("listed: " + array(rule) + ", unlisted: " + array(object("port: INT")) + ", keyed: {additionalProperties: " + rule + "}"),
			},
			attributes{"listed.*.id": "string computed Resend Stable", "unlisted.*.id": "string computed Stable", "keyed.*.id": "string computed Stable"},
		},
		"a map's element may be null": {
			thing{create: object(`nullable: {additionalProperties: {type: [string, "null"]}}, strict: {additionalProperties: STR}`)},
			attributes{"nullable.*": "string required Nullable", "strict.*": "string required"},
		},
		"zero values that break a rule": {
			thing{create: object("mtu: {type: integer, minimum: 576}, bits: {type: integer, enum: [8]}, any: {type: integer, minimum: 0}, code: {type: string, pattern: ^a$}")},
			attributes{
				"mtu": "int64 optional_computed NonEmpty Min=576", "bits": "int64 optional_computed NonEmpty OneOf=[8]",
				"any": "int64 optional_computed Min=0", "code": "string optional_computed NonEmpty Pattern=^a$",
			},
		},
	})
}

func TestListsOfReferences(t *testing.T) {
	text, kept, cleared := array("STR"), "list optional_computed KeepUnset", "list optional_computed"
	checkThings(t, map[string]thingCase{
		"guessed": {
			thing{create: object("blade_ids: " + text + ", members: " + text + ", related_things: " + text +
				", peers: " + array("{type: string, format: uuid}") + ", disks: {type: array, items: INT, description: IDs of the disks}" +
				", targets: " + array(object("type: STR, server_id: INT")) +
				", allowed: " + text + ", dns_servers: " + text + ", groups: " + array("{enum: [a]}") + ", tags: " + text + ", rules: " + array(object("rule_id: STR, port: INT")))},
			attributes{
				"blade_ids": kept, "members": kept, "related_things": kept, "peers": kept, "disks": kept, "targets": kept,
				"allowed": cleared, "dns_servers": cleared, "groups": cleared, "rules": cleared + " NaturalKey=rule_id",
			},
		},
		"overridden": {
			thing{
				create:    object("user_ids: "+text+", tags: "+text+", size: INT, node_ids: "+text, "node_ids"),
				overrides: "user_ids: {unset: clear}, tags: {unset: keep}, size: {unset: keep}",
			},
			attributes{"user_ids": cleared, "tags": kept, "size": "int64 optional_computed KeepUnset", "node_ids": "list required"},
		},
	})
}

func TestFormats(t *testing.T) {
	const text, number = "string optional_computed", "number optional_computed"
	checkThings(t, map[string]thingCase{
		"from the spec and from names": {
			thing{
				create: object(`a: {type: string, format: duration}, b: {type: string, format: decimal}, c: {type: number, format: float},
					d: {type: number, format: decimal}, e: {type: number}, f: {type: string, format: date-time}, version: STR, idle_timeout: STR,
					g: ` + array("{type: string, format: ipv6}") + `, h: {additionalProperties: {$ref: "@resource.Quantity"}},
					i: {x-kubernetes-int-or-string: true, pattern: "^[0-9]+([KMGTPE]i)?$"}, out: {type: number, format: float, readOnly: true}`),
				schemas: "resource.Quantity: STR",
			},
			attributes{
				"a": text + " Format=duration NonEmpty", "b": text + " Format=quantity", "c": number + " Format=float", "d": number + " Format=decimal",
				"e": number, "f": text + " NonEmpty", "version": text, "idle_timeout": text + " Format=duration", "out": "number computed",
				"g.*": "string required Format=ip_address NonEmpty", "h.*": "string required Format=quantity",
				"i": text + " AsNumber IntegerOnly Format=quantity",
			},
		},
		"overridden": {
			thing{
				create:    object("ttl: STR, size: STR, a: " + array("STR") + ", b: " + array("STR")),
				overrides: "ttl: {format: none}, size: {format: quantity}, a: {format: duration}, b.*: {format: ip_address}",
			},
			attributes{"ttl": text, "size": text + " Format=quantity", "a.*": "string required Format=duration", "b.*": "string required Format=ip_address"},
		},
	})
}

func TestNaturalKeys(t *testing.T) {
	named := array(object("name: STR, port: INT"))
	checkThings(t, map[string]thingCase{"": {
		thing{
			create: object("a: " + named + ", b: " + named + ", c: " + named + ", d: " + array(object("name: STR, key: STR, port: INT", "key")) +
				", f: " + array(object("user: STR, role: STR")) + ", e: " + array(object("id: {type: string, readOnly: true}, port: INT"))),
			overrides: "b: {match: port}, c: {match: []}",
		},
		attributes{
			"a": "list optional_computed NaturalKey=name", "b": "list optional_computed Match=[port]", "c": "list optional_computed",
			"d": "list optional_computed NaturalKey=key", "e": "list optional_computed", "f": "list optional_computed Match=[user]",
		},
	}})
}

func TestReferencesWithNoID(t *testing.T) {
	checkThings(t, map[string]thingCase{"": {
		thing{
			create: object("team: INT, site: STR, zone: INT, pool: INT"),
			read: object("team: " + object("count: INT, number: INT") + ", site: " + object("label: STR, siteId: STR") +
				", zone: " + object("seq: INT, title: STR") + ", pool: " + object("free: INT, used: INT")),
		},
		attributes{
			"team": "int64 optional_computed Ref=[number]", "site": "string optional_computed Ref=[siteId]",
			"zone": "int64 optional_computed Ref=[seq]", "pool": "int64 optional_computed Never",
		},
	}})
}

func TestSecretsThatWritesReturn(t *testing.T) {
	input, item := object("name: STR"), "id: STR, name: STR"
	specText := paths(
		"POST /things", op(input, object(item+", a_secret: STR, b_secret: STR, c_secret: STR, d_secret: STR")),
		"GET /things/{id}", op("", object(item)), "PUT /things/{id}", op(input, object(item+", a_secret: STR, c_secret: STR")),
	)
	const kept, rotated = "string computed Once Stable Sensitive", "string computed Once Sensitive"
	attributes{"a_secret": rotated, "b_secret": kept, "c_secret": kept, "d_secret": rotated, "id": "string computed"}.check(t, provider(t, specText, `resources:
  thing:
    create: POST /things
    read: GET /things/{id}
    update: PUT /things/{id}
    attributes: {c_secret: {stable: true}, d_secret: {stable: false}, id: {stable: false}}`).Resources[0].Root)
}
