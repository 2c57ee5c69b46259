// Package checks takes one resource through its life with real Terraform, and
// compares each step with what the API itself says.
//
// A script is the run of all checks on one resource. It makes objects in turn:
//
//  1. One with the required inputs only, which is destroyed at once.
//  2. One with all inputs. Each input is updated, the object is changed through
//     the API and imported, and then each optional input is removed.
//  3. One whose collections are unknown until apply, and one whose scalars are.
//     The last is deleted through the API.
//
// Whatever happens, the script ends by removing all that it made.
package checks
