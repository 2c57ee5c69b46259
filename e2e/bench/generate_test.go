//go:build bench

package bench

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"text/template"

	"github.com/providergen/providergen/e2e/harness"
)

func BenchmarkGenerateFewOfALargeSpec(b *testing.B) {
	spec, flags := vendorSpec("github.json"), []string{"--from", vendorSpec("hashicorp/github/generator_config.yml")}
	if spec == "" {
		spec, flags = syntheticSpec(b, 1400), []string{"--include", "/kind?-things*"}
	}
	decode := baselineProgram(b, "decode")
	compare(b, "at most 2 times a plain JSON decode, and 150 MB",
		generating(b, harness.InitProject(b, "bench", spec, flags...)),
		func() cost { return measure(b, exec.Command(decode, spec)) })
}

func BenchmarkGenerateEveryResource(b *testing.B) {
	spec := vendorSpec("cloudflare.json")
	if spec == "" {
		spec = syntheticSpec(b, 400)
	}
	project, load := harness.InitProject(b, "bench", spec), baselineProgram(b, "load")
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		b.Fatal(err)
	}
	gofmt := filepath.Join(strings.TrimSpace(string(goRoot)), "bin", "gofmt")
	compare(b, "at most kin-openapi's load of the file plus gofmt of the output, and 400 MB",
		generating(b, project),
		func() cost {
			return measure(b, exec.Command(load, spec)).then(measure(b, exec.Command(gofmt, "-l", filepath.Join(project.Dir, "internal", "provider"))))
		})
}

func BenchmarkGenerateTenTimesTheResources(b *testing.B) {
	compare(b, "1,000 resources in at most 11 times the time and memory of 100",
		generating(b, harness.InitProject(b, "bench", syntheticSpec(b, 1000))),
		generating(b, harness.InitProject(b, "bench", syntheticSpec(b, 100))))
}

// generating measures providergen generate, as a process, in a project that is up to date.
func generating(b *testing.B, project *harness.Project) func() cost {
	providergen := harness.Providergen(b)
	return func() cost {
		cmd := exec.Command(providergen, "generate")
		cmd.Dir = project.Dir
		return measure(b, cmd)
	}
}

// vendorSpec returns the path of a file in SPECS, or "" if that is not set.
func vendorSpec(name string) string {
	if os.Getenv("SPECS") == "" {
		return ""
	}
	return filepath.Join(os.Getenv("SPECS"), name)
}

// syntheticSpec streams the spec to a file: on Linux, this process's own peak
// of memory would count towards that of every process it starts.
func syntheticSpec(b *testing.B, resources int) (path string) {
	numbers := make([]int, resources)
	for i := range numbers {
		numbers[i] = i
	}
	file, err := os.Create(filepath.Join(b.TempDir(), "synthetic.json"))
	if err == nil {
		out := bufio.NewWriter(file)
		err = errors.Join(template.Must(template.ParseFiles("testdata/spec.json.tmpl")).Execute(out, numbers), out.Flush(), file.Close())
	}
	if err != nil {
		b.Fatal(err)
	}
	return file.Name()
}

func baselineProgram(b *testing.B, name string) (path string) {
	path = filepath.Join(b.TempDir(), name)
	measure(b, exec.Command("go", "build", "-o", path, "./testdata/"+name))
	return path
}
