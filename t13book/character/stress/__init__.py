"""Stress, Strains and Shocks, the Distresses that they bring, and the Drama Pool."""
