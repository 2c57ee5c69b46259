package naming

import (
	"go/token"
	"testing"
)

func check(t *testing.T, convert func(string) string, cases map[string]string) {
	t.Helper()
	for name, want := range cases {
		if got := convert(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestSnake(t *testing.T) {
	check(t, Snake, map[string]string{
		"HTTPProxyURL": "http_proxy_url", "x-request.id": "x_request_id", "externalIPs": "external_ips",
		"podCIDRsInUse": "pod_cidrs_in_use", "publicIPv4Address": "public_ipv4_address", "s3Bucket": "s3_bucket",
		"OAuth2Token": "oauth2_token", "x509URL": "x509_url", "K8S": "k8s", "isAUser": "is_a_user",
		"3dSecure": "_3d_secure", "_links": "_links", "+1": "plus_1", "-1": "minus_1", "@type": "type",
		"prénom": "prenom", "名前": "u540d_u524d", "*": "_2a", "": "_", "count": "count", "ids[]": "ids",
	})
}

func TestTopLevelAvoidsReservedNames(t *testing.T) {
	check(t, TopLevel, map[string]string{"count": "count_value", "forEach": "for_each_value", "timeouts": "timeouts_value", "name": "name"})
}

func TestGo(t *testing.T) {
	check(t, Go, map[string]string{"dns_record_id": "dnsRecordID", "type": "type_", "v1_2": "v1_2", "3d": "_3d"})
}

func TestSingular(t *testing.T) {
	check(t, Singular, map[string]string{
		"dns_records": "dns_record", "policies": "policy", "ip_addresses": "ip_address", "status": "status",
		"statuses": "status", "aliases": "alias", "dns": "dns", "schema": "schema", "schemas": "schema", "prefixes": "prefix",
		"snis": "sni", "databases": "database", "ips": "ip", "ingresses": "ingress", "branches": "branch", "repos": "repo",
		"services": "service", "devices": "device", "indexes": "index", "queues": "queue", "responses": "response", "alias": "alias",
	})
}

func TestPlural(t *testing.T) {
	check(t, Plural, map[string]string{"policy": "policies", "ssh_key": "ssh_keys", "dns": "dns_list", "schema": "schemas", "repo": "repos", "ip": "ips"})
}

func FuzzNames(f *testing.F) {
	for _, seed := range []string{"HTTPProxyURL", "名前", "${a}", "../x", "9", "\xff", "İ", "½"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		snake := TopLevel(name)
		if !Valid(snake) || Reserved(snake) || !Valid(Singular(snake)) || !Valid(Plural(snake)) {
			t.Errorf("%q gives %q, %q and %q", name, snake, Singular(snake), Plural(snake))
		}
		if !token.IsIdentifier(Go(name)) {
			t.Errorf("%q gives the Go name %q", name, Go(name))
		}
	})
}
