"""What an operator can set, through TRESTLE_* environment variables."""

import re
from pathlib import Path
from typing import Literal, Self

import platformdirs
from pydantic import Field, HttpUrl, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

Door = Literal["open", "invited", "members"]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TRESTLE_", env_ignore_empty=True)

    database_url: str | None = Field(default=None, repr=False)
    data_dir: Path = Field(default_factory=lambda: platformdirs.user_data_path("trestle", appauthor=False))
    public_url: HttpUrl | None = None
    domain: str | None = Field(
        default=None, pattern=r"^[\w.:-]+$"
    )  # short for a public URL of https://DOMAIN
    share: bool = False  # through a tunnel
    door: Door | None = None  # fixed, so that an owner's page cannot change it
    backups: int = Field(default=7, ge=0, le=1000)  # daily ones that are kept
    lan: bool = False  # other devices are let in, and an open event covers the whole server
    container: bool = False  # so its own network addresses are of no use to anyone else
    workers: int = Field(default=1, ge=1, le=64)
    metrics_token: str | None = Field(default=None, repr=False)
    push_contact: str = "trestle@example.org"  # an address that push services may write to
    computer_pace: float = Field(default=0.9, ge=0, le=60)

    @field_validator("database_url")
    @classmethod
    def _is_postgres(cls, url: str | None) -> str | None:
        if url and not url.strip().startswith(("postgresql://", "postgres://")):
            raise ValueError("must start with postgresql:// or postgres://, or be unset for SQLite")
        return url and url.strip()

    @field_validator("push_contact")
    @classmethod
    def _is_an_email_address(cls, contact: str) -> str:
        if not (found := re.fullmatch(r"(?i:mailto:)?\s*([^\s:@]+@[^\s:@]+)", contact.strip())):
            raise ValueError("must be an e-mail address")
        return found[1]

    @model_validator(mode="after")
    def _public_url_from_domain(self) -> Self:
        if self.domain and not self.public_url:
            self.public_url = HttpUrl(f"https://{self.domain}")
        return self

    @property
    def is_public(self) -> bool:
        return self.share or self.public_url is not None

    @property
    def public_base(self) -> str | None:
        return str(self.public_url).rstrip("/") if self.public_url else None

    @property
    def prefix(self) -> str:
        """The path that the site lives under, such as /club/games."""
        return (self.public_url.path or "").rstrip("/") if self.public_url else ""
