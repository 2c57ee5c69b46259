package verify

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/providergen/providergen/generator/internal/verify/report"
)

// progress writes a line when the first resource reaches a check, and when a resource is done.
type progress struct {
	out   io.Writer
	began time.Time
	total int

	mu      sync.Mutex
	done    int
	reached map[report.Name]bool
}

func newProgress(out io.Writer) *progress { return &progress{out: out, began: time.Now()} }

// startRound begins to count anew, for the checks of so many resources.
func (p *progress) startRound(text string, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.total, p.done, p.reached = total, 0, map[report.Name]bool{}
	p.line(text)
}

func (p *progress) say(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.line(text)
}

func (p *progress) starting(check report.Name) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.reached[check] {
		p.reached[check] = true
		p.line("Checking " + string(check))
	}
}

func (p *progress) finished(r *report.Resource) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done++
	p.line(fmt.Sprintf("%s %s (%d of %d)", r.Name, r.Status(), p.done, p.total))
}

func (p *progress) line(text string) {
	fmt.Fprintf(p.out, "%4.0fs  %s\n", time.Since(p.began).Seconds(), text)
}
