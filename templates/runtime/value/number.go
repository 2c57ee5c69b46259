package value

import (
	"regexp"
	"strconv"
	"strings"
)

// maxExponent keeps 1e999999999 from being spelled out.
const maxExponent = 1000

var numberSyntax = regexp.MustCompile(`^(-?)(0|[1-9]\d*)(?:\.(\d+))?(?:[eE]([+-]?\d+))?$`)

// Int returns a whole number.
func Int(n int64) Value { return Value{kind: KindNumber, text: strconv.FormatInt(n, 10)} }

// Number reads a number in JSON's syntax. Equal numbers get the same Text,
// which has no exponent and no needless zeros.
func Number(text string) (Value, bool) {
	// Most numbers are plain positive integers. ParseInt also takes +1 and 01, which JSON does not, and both sort before '1'.
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && text[0] > '0' {
		return Int(n), true
	}
	parts := numberSyntax.FindStringSubmatch(text)
	if parts == nil {
		return Null, false
	}
	sign, digits, point := parts[1], parts[2]+parts[3], len(parts[2])
	if parts[4] != "" {
		exponent, err := strconv.Atoi(parts[4])
		if err != nil || exponent > maxExponent || exponent < -maxExponent {
			return Null, false
		}
		point += exponent
	}
	// point counts the digits before the decimal point. Zeros fill the gap if it lies outside them: 1e3, 1e-3.
	digits = strings.Repeat("0", max(0, -point)) + digits + strings.Repeat("0", max(0, point-len(digits)))
	point = max(0, point)
	whole, fraction := strings.TrimLeft(digits[:point], "0"), strings.TrimRight(digits[point:], "0")
	switch {
	case whole == "" && fraction == "":
		return Int(0), true
	case whole == "":
		whole = "0"
	}
	if fraction != "" {
		whole += "." + fraction
	}
	return Value{kind: KindNumber, text: sign + whole}, true
}
