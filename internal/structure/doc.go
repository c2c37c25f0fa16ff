// Package structure has only tests: they hold the project to the structure that
// docs/architecture.md describes, and keep the manual consistent.
package structure
