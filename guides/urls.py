from django.urls import path

from guides import views

app_name = "guides"
urlpatterns = [
    path("", views.index, name="index"),
    path("<path:slug>/", views.page, name="page"),
]
