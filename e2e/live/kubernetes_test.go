//go:build live

package live

import (
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/e2e/live/servers"
)

func TestKubernetes(t *testing.T) {
	t.Parallel()
	server := servers.StartKubernetes(t)
	build := func(config, groupVersion string) *harness.Provider {
		return harness.Build(t, harness.Files{
			"providergen.yaml": harness.ReadFile(t, "testdata/kube/"+config),
			"openapi.json":     server.Spec(t, groupVersion),
		})
	}
	core, apps := build("core.yaml", "api/v1"), build("apps.yaml", "apis/apps/v1")

	t.Run("ConfigMap", func(t *testing.T) { configMap.live(t, server, core) })
	t.Run("Service", func(t *testing.T) { service.live(t, server, core) })
	t.Run("Deployment", func(t *testing.T) { deployment.live(t, server, apps) })
	t.Run("other writers", func(t *testing.T) { otherWriters(t, server, apps) })
	t.Run("Job", func(t *testing.T) { jobTakesItsPodsAlong(t, server, build("batch.yaml", "apis/batch/v1")) })
	t.Run("CRD", func(t *testing.T) { backup.live(t, server, fromCRD(t, server, "testdata/kube/backup-crd.yaml")) })
}

// What controllers and admission hooks add is theirs, and must outlive Terraform's updates.
func otherWriters(t *testing.T, server *servers.Kubernetes, provider *harness.Provider) {
	hcl, path := edit(deployment.hcl, `"default", name = "web"`, `"default", name = "shared"`, "replicas = 2", ""), edit(deployment.path, "web", "shared")
	w := provider.Workspace(t, server.Env(provider.Name)...)
	w.ApplyOnly(hcl)
	server.Do(t, "PATCH "+path, `{"spec": {"replicas": 9, "template": {"metadata": {"labels": {"mesh": "on"}}}}}`)
	w.NoChanges()

	// A container goes in front, and the others keep their own server-filled values.
	w.Apply(edit(hcl, "containers = [", `containers = [{ name = "log", image = "example.com/log:latest" },`))
	stored := server.Get(t, path)
	harness.Expect(t, stored, "spec.replicas", `9`)
	harness.Expect(t, stored, "spec.template.metadata.labels", `{"app": "web", "mesh": "on"}`)
	harness.Expect(t, stored, "spec.template.spec.containers.*.name", `["log", "web", "proxy"]`)
	harness.Expect(t, stored, "spec.template.spec.containers.*.imagePullPolicy", `["Always", "IfNotPresent", "IfNotPresent"]`)

	w.Plan(edit(hcl, "shared", "renamed")).Change(deployment.address).Is(harness.Replace)
}

// By default the delete of a Job orphans its pods. That is a controller's work and none runs
// here, so such a Job would stay, with the finalizer orphan, until the delete timed out.
func jobTakesItsPodsAlong(t *testing.T, server *servers.Kubernetes, provider *harness.Provider) {
	w := provider.Workspace(t, server.Env(provider.Name)...)
	w.ApplyOnly(`
resource "kube_job" "it" {
  metadata = { namespace = "default", name = "once" }
  spec     = { template = { spec = { restart_policy = "Never", containers = [{ name = "run", image = "example.com/run:1" }] } } }
  timeouts = { delete = "10s" }
}`)
	w.Destroy()
	harness.Expect(t, server.Get(t, "/apis/batch/v1/namespaces/default/jobs"), "items", `[]`)
}

var configMap = object{
	address: "kube_config_map.it",
	path:    "/api/v1/namespaces/default/configmaps/settings",
	hcl: `
resource "kube_config_map" "it" {
  metadata = { namespace = "default", name = "settings", labels = { app = "web" } }
  data     = { logLevel = "info", colour = "red", obsolete = "yes" }
}`,
	created:  map[string]string{"data": `{"logLevel": "info", "colour": "red", "obsolete": "yes"}`},
	update:   [2]string{`colour = "red", obsolete = "yes"`, `colour = "blue"`},
	updated:  []string{"data.colour", "data.obsolete"},
	outside:  `{"data": {"logLevel": null}, "metadata": {"labels": {"app": "other"}}}`,
	repaired: []string{"data.logLevel", "metadata.labels.app"},
}

var service = object{
	address: "kube_service.it",
	path:    "/api/v1/namespaces/default/services/web",
	hcl: `
resource "kube_service" "it" {
  metadata = { namespace = "default", name = "web" }
  spec = {
    selector = { app = "web" }
    ports = [
      { name = "https", port = 443 },
      { name = "http", port = 80, target_port = "8080" },
    ]
  }
}`,
	created: map[string]string{"spec.ports": `[
		{"name": "https", "port": 443, "protocol": "TCP", "targetPort": 443},
		{"name": "http", "port": 80, "protocol": "TCP", "targetPort": 8080}]`},
	update:   [2]string{`"8080"`, `"web"`},
	updated:  []string{"spec.ports.1.target_port"},
	outside:  `{"spec": {"selector": {"app": "other"}}}`,
	repaired: []string{"spec.selector.app"},
}

var deployment = object{
	address: "kube_deployment.it",
	path:    "/apis/apps/v1/namespaces/default/deployments/web",
	hcl: `
resource "kube_deployment" "it" {
  metadata = { namespace = "default", name = "web" }
  spec = {
    replicas = 2
    paused   = false
    selector = { match_labels = { app = "web" } }
    template = {
      metadata = { labels = { app = "web" } }
      spec = {
        containers = [
          {
            name      = "web"
            image     = "example.com/web:1"
            args      = []
            ports     = [{ container_port = 8080 }]
            resources = { limits = { cpu = "0.5" } }
          },
          { name = "proxy", image = "example.com/proxy:1" },
        ]
      }
    }
  }
}`,
	created: map[string]string{
		"spec.template.spec.containers.0.resources.limits.cpu": `"500m"`,
		"spec.template.spec.containers.0.ports":                `[{"containerPort": 8080, "protocol": "TCP"}]`,
		"spec.template.spec.containers.1.imagePullPolicy":      `"IfNotPresent"`,
	},
	update:    [2]string{"web:1", "web:2"},
	updated:   []string{"spec.template.spec.containers.0.image"},
	outside:   `{"spec": {"replicas": 5, "paused": true}}`,
	repaired:  []string{"spec.paused", "spec.replicas"},
	respelled: []string{`"0.5"`, `"500m"`, "paused   = false", "", "args      = []", ""},
}

var backup = object{
	address: "kube_backup.it",
	path:    "/apis/example.com/v1/namespaces/default/backups/nightly",
	hcl: `
resource "kube_backup" "it" {
  metadata = { namespace = "default", name = "nightly" }
  spec = {
    schedule        = "@daily"
    max_unavailable = "1"
    options         = jsonencode({ exclude = ["tmp"], level = 9 })
    targets         = [{ name = "west", bucket = "w" }, { name = "east", tier = "hot" }]
  }
}`,
	created: map[string]string{"spec": `{
		"schedule": "@daily", "keep": 7, "maxUnavailable": 1, "options": {"exclude": ["tmp"], "level": 9},
		"targets": [{"name": "west", "bucket": "w", "tier": "cold"}, {"name": "east", "tier": "hot"}]}`},
	update:   [2]string{", level = 9", ""},
	updated:  []string{"spec.options"},
	outside:  `{"spec": {"maxUnavailable": "25%"}}`,
	repaired: []string{"spec.max_unavailable"},
}
