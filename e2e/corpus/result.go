package main

import (
	"fmt"
	"time"
)

const header = `| Spec | Resources | With delete | Left out | Attributes | Go lines per attribute | init | go build | Schema |
|---|--:|--:|--:|--:|--:|--:|--:|--:|`

// result is what one spec gave, or the sum of several.
type result struct {
	resources, deletable, skipped int
	attributes, lines             int
	init, build, schema           time.Duration
}

func (r *result) add(other result) {
	r.resources += other.resources
	r.deletable += other.deletable
	r.skipped += other.skipped
	r.attributes += other.attributes
	r.lines += other.lines
	r.init += other.init
	r.build += other.build
	r.schema += other.schema
}

func (r *result) row(name string) string {
	size := "- | -"
	if r.attributes > 0 {
		size = fmt.Sprintf("%d | %.1f", r.attributes, float64(r.lines)/float64(r.attributes))
	}
	return fmt.Sprintf("| %s | %d | %d | %d | %s | %s | %s | %s |",
		name, r.resources, r.deletable, r.skipped, size, seconds(r.init), seconds(r.build), seconds(r.schema))
}

func seconds(d time.Duration) string {
	if d == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}
