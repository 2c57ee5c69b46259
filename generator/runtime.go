package generator

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
)

// checkImportedRuntime fails when `runtime:` imports the runtime of another release.
// The new code would not compile against it, or would be refused by it.
func (p *project) checkImportedRuntime() error {
	if p.config.Runtime == "" {
		return nil
	}
	version, isKnown := importedTableVersion(p.dir, p.config.Runtime)
	if !isKnown || version == api.TableVersion {
		return nil
	}
	fix := "upgrade providergen to the release that the runtime is from"
	if version < api.TableVersion {
		fix = "upgrade the runtime to this providergen's release, with: go get " + p.config.Runtime + "@VERSION"
	}
	return p.config.At("runtime").Errorf("the imported runtime has table version %d, and this providergen writes version %d", version, api.TableVersion).
		WithFix("%s; or remove `runtime:` to have it copied", fix)
}

var tableVersionLine = regexp.MustCompile(`(?m)^const TableVersion = (\d+)`)

// importedTableVersion reads api.TableVersion in the runtime that the module at dir
// would build with. It is not known without Go, or before that runtime is downloaded.
func importedTableVersion(dir, runtime string) (version int, isKnown bool) {
	list := exec.Command("go", "list", "-find", "-f", "{{.Dir}}", runtime+"/api")
	// These settings keep Go from using the network, and from editing go.mod.
	list.Dir, list.Env = dir, append(os.Environ(), "GOPROXY=off", "GONOPROXY=none", "GOFLAGS=-buildvcs=false")
	out, err := list.Output()
	apiDir := strings.TrimSpace(string(out))
	if err != nil || apiDir == "" {
		return 0, false
	}
	source, _ := os.ReadFile(filepath.Join(apiDir, "version.go"))
	found := tableVersionLine.FindSubmatch(source)
	if found == nil {
		return 1, true // The first release has no such file.
	}
	version, err = strconv.Atoi(string(found[1]))
	return version, err == nil
}
